// Saved games. Each has a key of its own, so saving one never touches another.

import type { Puzzle } from "gridlab";
import { _Game, type GameLabel, type GameStatus } from "gridlab/shell";
import { messageOf } from "../ui/text.ts";

const PREFIX = "gridlab.game ";
const LAST_PLAYED_KEY = "gridlab.last-game";
const UNTOUCHED_KEPT = 20;

/** The slot of the game that a puzzle's plain link opens. Its other games have other slots. */
export const OWN_SLOT = "own";

export interface Place {
  puzzle: Puzzle;
  slot: string;
}

export type ReadableGame = Place & { status: GameStatus; label: GameLabel };
export type StoredGame = ReadableGame | (Place & { damage: string });

export const keyOf = ({ puzzle, slot }: Place): string => `${PREFIX}${puzzle} ${slot}`;
export const isReadable = (game: StoredGame): game is ReadableGame => "status" in game;
export const isStarted = ({ canUndo, canRedo, received }: GameStatus): boolean =>
  canUndo || canRedo || received;
export const newSlot = (): string => Math.random().toString(36).slice(2, 10);

/** Null if nothing is stored there, or if storage is blocked. */
export function read(place: Place): string | null {
  try {
    return localStorage.getItem(keyOf(place));
  } catch {
    return null;
  }
}

/** Returns why it could not be written, or nothing. */
export function write(place: Place, saved: string): string {
  try {
    localStorage.setItem(keyOf(place), saved);
    return "";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return `The browser’s storage is ${isFull ? "full" : "blocked"}.`;
  }
}

/** Returns the way to put the game back, beside any that has taken its place by then. */
export function remove(place: Place): () => string {
  const saved = read(place) ?? "";
  localStorage.removeItem(keyOf(place));
  return () => write(read(place) === null ? place : { ...place, slot: newSlot() }, saved);
}

/** Throws the cause if `saved` is not a game of this place's puzzle. */
export function restore({ puzzle }: Place, saved: string): _Game {
  const game = _Game.restore(saved);
  if (game.status().puzzle === puzzle) return game;
  game.free();
  throw new Error("It belongs to another puzzle.");
}

function places(): Place[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.split(" ")).map(([, puzzle = "", slot = ""]) => ({ puzzle, slot }));
  } catch {
    return [];
  }
}

function describe(place: Place): StoredGame {
  try {
    const game = restore(place, read(place) ?? "");
    const described = { ...place, status: game.status(), label: game.label() };
    game.free();
    return described;
  } catch (error) {
    return { ...place, damage: messageOf(error) };
  }
}

/** The games of one puzzle or of all, the latest first. */
export function storedGames(puzzle?: Puzzle): StoredGame[] {
  const played = (game: StoredGame): number => (isReadable(game) ? game.label.played : 0);
  return places()
    .filter((place) => puzzle === undefined || place.puzzle === puzzle)
    .map(describe)
    .sort((a, b) => played(b) - played(a));
}

export function markLastPlayed(place: Place): void {
  try {
    localStorage.setItem(LAST_PLAYED_KEY, keyOf(place));
  } catch {
    // The times in the saved games then decide, to the second.
  }
}

/** Of a puzzle's games, the one that the player was last at. */
export function lastPlayed(puzzle: Puzzle): Place | undefined {
  const games = storedGames(puzzle).filter(isReadable);
  const marked = games.find((game) => keyOf(game) === localStorage.getItem(LAST_PLAYED_KEY));
  return marked ?? games.find(({ status }) => isStarted(status));
}

/** Forgets all but the latest of the puzzles that were only looked at. A game with a move is never dropped. */
export function forgetUntouched(): void {
  const untouched = storedGames().filter((game) => isReadable(game) && !isStarted(game.status));
  for (const game of untouched.slice(UNTOUCHED_KEPT)) remove(game);
}
