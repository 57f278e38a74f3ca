// What Play opens when the address that loaded the page named no puzzle.

import type { Puzzle } from "gridlab";
import { showToast } from "../app/notices.ts";
import { amend, firstPuzzle, loadedAddress, navigate, route } from "../app/route.ts";
import { isReadable, isStarted, lastPlayed, storedGames } from "./store.ts";

const EASY_PUZZLE = "16..0.2..90.9..35.61...260..9.21.49.6.05:8,17,23,16,19,14,20,24,20,19";

/** A first visit opens on a puzzle chosen to make solvers work, which is no first game for a person. */
function welcome(expert: Puzzle): void {
  amend({ puzzle: EASY_PUZZLE, extra: {} });
  showToast("An easy puzzle to start with.", {
    label: "Play the expert one",
    run: () => navigate({ puzzle: expert }),
  });
}

let hasArrived = false;

/** Leads to the game played last or, for a newcomer, to an easy one. Only the first call does anything. */
export function arrive(): void {
  if (hasArrived) return;
  hasArrived = true;
  const { puzzle, extra } = route.peek();
  if (new URLSearchParams(loadedAddress.slice(1)).has("p") || extra.progress) return;
  const isNewcomer = !storedGames().some((game) => !isReadable(game) || isStarted(game.status));
  const last = lastPlayed(puzzle);
  if (isNewcomer && puzzle === firstPuzzle()) welcome(puzzle);
  else if (last) amend({ extra: { game: last.slot } });
}
