// What Play opens when it was not led to a puzzle.

import type { Kind, Puzzle } from "gridlab";
import { showToast } from "../app/notices.ts";
import { amend, firstPuzzle, loadedAddress, navigate, route } from "../app/route.ts";
import { isReadable, isStarted, lastPlayed, storedGames } from "./store.ts";

export const EASY_PUZZLES: Record<Kind, Puzzle> = {
  tenner: "16..0.2..90.9..35.61...260..9.21.49.6.05:8,17,23,16,19,14,20,24,20,19",
  sudoku: "7239584.61.47..3...5.1.42.7.7...95.8..8..2..9941...6.2.....39.4.9.8.....4.5.97...",
};

/** A first visit opens on a problem chosen to make solvers work, which is no first game for a person. */
function welcome(first: string, hasSeenIt: boolean): void {
  amend({ puzzle: EASY_PUZZLES.tenner, extra: {} });
  const expert = { label: "Play the expert one", run: () => navigate({ puzzle: first }) };
  if (hasSeenIt) showToast("An easy puzzle to start with.", expert);
}

let hasArrived = false;

/** Leads to the game played last or, for a newcomer, to an easy one. Only the first call does anything. */
export function arrive(): void {
  if (hasArrived) return;
  hasArrived = true;
  const { puzzle, extra } = route.peek();
  // After a reload every address names a problem, so only one for Play counts as a choice.
  const loaded = new URLSearchParams(loadedAddress.slice(1));
  if ((loaded.has("p") && loaded.get("view") === "play") || extra.progress || extra.game) return;
  const isNewcomer = !storedGames().some((game) => !isReadable(game) || isStarted(game.status));
  const last = !loaded.has("p") && lastPlayed(puzzle);
  if (isNewcomer && puzzle === firstPuzzle()) welcome(puzzle, loaded.get("view") !== "play");
  else if (last) amend({ extra: { game: last.slot } });
}
