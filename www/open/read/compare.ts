// The ways from the Open dialog to the Compare view, whose code is fetched only then.

import { showProblem } from "../../app/notices.ts";
import { thousands } from "../../ui/text.ts";
import { closeTool } from "../tools.ts";
import type { Shelf } from "./Shelf.ts";

/** As many as an experiment takes from one list. */
const MOST_PUZZLES = 1000;

function enter<Module>(loading: Promise<Module>, start: (module: Module) => void): void {
  loading
    .then(start, () =>
      showProblem("The Compare view could not be fetched. Check the connection, then reload."),
    )
    .finally(() => closeTool("open"));
}

/** Offers the puzzles that the list shows. */
export function compareOn(shelf: Shelf): void {
  // A batch left running would distort the times.
  shelf.stop();
  const count = shelf.listedCount;
  const cases = Array.from({ length: Math.min(count, MOST_PUZZLES) }, (_, place) => {
    const { puzzle, title, line } = shelf.entry(shelf.listedAt(place));
    return { puzzle, name: title || `line ${line}` };
  });
  const label = count > MOST_PUZZLES ? `The first ${thousands(MOST_PUZZLES)} of ${shelf.name}` : shelf.name;
  enter(import("../../compare/form.ts"), ({ offerList }) => offerList({ label, cases }));
}

export function runExperiment(payload: string): void {
  enter(import("../../compare/lab.ts"), ({ runPayload }) => runPayload(payload));
}
