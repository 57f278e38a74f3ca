import type { JSX } from "preact";
import { Alert } from "../../ui/Field.tsx";
import { thousands } from "../../ui/text.ts";
import type { Finding } from "../worker.ts";
import { compareOn } from "./compare.ts";
import type { Shelf } from "./Shelf.ts";

const TALLIED: Record<Finding, string> = {
  unique: "unique",
  multiple: "with several",
  none: "unsolvable",
  undecided: "undecided",
};

/** What can be done with a whole list, and the tally of its check, whose figures filter the list. */
export function Batch({ shelf }: { shelf: Shelf }): JSX.Element {
  const checking = shelf.checking.value;
  const done = shelf.checked.value;
  const finished = done === shelf.size;
  const progress = `${thousands(done)} of ${thousands(shelf.size)}`;
  const tallied = (Object.keys(TALLIED) as Finding[]).filter(
    (finding) => finding !== "undecided" || shelf.tally(finding) > 0,
  );

  function toggleFilter(finding: Finding): void {
    shelf.filter.value = shelf.filter.value === finding ? "all" : finding;
    shelf.page.value = 0;
    if (shelf.listedCount > 0) shelf.chosen.value = shelf.listedAt(0);
  }

  return (
    <>
      <div class="row">
        <button
          type="button"
          aria-disabled={finished}
          onClick={() => (checking ? shelf.stop() : finished || shelf.checkAll())}
        >
          {checking ? "Stop checking" : done > 0 && !finished ? "Check the rest" : "Check all"}
        </button>
        <button type="button" disabled={shelf.listedCount === 0} onClick={() => compareOn(shelf)}>
          Run algorithms on it
        </button>
        <p role="status" class="note">
          {!checking &&
            done > 0 &&
            (finished ? `All ${thousands(done)} checked.` : `Stopped after ${progress}.`)}
        </p>
      </div>
      {checking && (
        <label class="list-progress note">
          <progress max={shelf.size} value={done} />
          Checked {progress}
        </label>
      )}
      <Alert message={shelf.checkError.value} />
      {(checking || done > 0) && (
        <fieldset class="list-tally" aria-label="Tally. Press a figure to list only those puzzles">
          {tallied.map((finding) => (
            <button
              key={finding}
              type="button"
              aria-pressed={shelf.filter.value === finding}
              onClick={() => toggleFilter(finding)}
            >
              <strong>{thousands(shelf.tally(finding))}</strong> {TALLIED[finding]}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
