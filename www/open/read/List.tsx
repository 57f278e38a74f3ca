import { useSignal } from "@preact/signals";
import { _facts } from "gridlab/shell";
import type { JSX } from "preact";
import { Alert } from "../../ui/Field.tsx";
import { messageOf, thousands, wholeNumber } from "../../ui/text.ts";
import { onPage, PAGE_SIZE, Pager } from "./Pager.tsx";
import type { Shelf } from "./Shelf.ts";

const SOLUTIONS = { unique: "one", multiple: "several", none: "none", undecided: "undecided" };

function Jump({ shelf }: { shelf: Shelf }): JSX.Element {
  const error = useSignal("");
  function jump(typed: string): void {
    error.value = "";
    try {
      const number = wholeNumber(typed, "A puzzle's number", shelf.size);
      if (!number) return;
      shelf.filter.value = "all";
      shelf.chosen.value = number - 1;
      shelf.page.value = Math.floor((number - 1) / PAGE_SIZE);
    } catch (cause) {
      error.value = messageOf(cause);
    }
  }
  return (
    <>
      <input
        type="text"
        inputMode="numeric"
        aria-label="Go to puzzle number"
        placeholder="Go to no."
        onInput={(event) => jump(event.currentTarget.value)}
      />
      <Alert message={error.value} />
    </>
  );
}

/** A page of a list's puzzles. */
export function List({ shelf }: { shelf: Shelf }): JSX.Element {
  const count = shelf.listedCount;
  const checked = shelf.checked.value > 0;

  function choose(index: number): void {
    shelf.chosen.value = index;
    // On a phone the preview lies below the list.
    document.querySelector(".read-preview")?.scrollIntoView({ block: "nearest" });
  }

  function row(index: number): JSX.Element {
    const { puzzle, title, line } = shelf.entry(index);
    const finding = shelf.findingAt(index);
    return (
      <tr key={index}>
        <td class="number">{thousands(index + 1)}</td>
        <td class="entry">
          <button type="button" aria-current={index === shelf.chosen.value} onClick={() => choose(index)}>
            {title || _facts(puzzle).description}
          </button>
        </td>
        <td class="number">{thousands(line)}</td>
        {checked && <td>{finding && SOLUTIONS[finding]}</td>}
      </tr>
    );
  }

  if (count === 0) return <p class="note">None of the puzzles checked is like that.</p>;
  return (
    <div class="puzzle-list">
      <div class="row">
        <Pager
          things="puzzles"
          count={count}
          page={shelf.page.value}
          onPage={(to) => (shelf.page.value = to)}
        />
        {shelf.size > PAGE_SIZE && <Jump shelf={shelf} />}
      </div>
      <table aria-label="Puzzles">
        <thead>
          <tr>
            <th class="number">No.</th>
            <th>Puzzle</th>
            <th class="number">Line</th>
            {checked && <th>Solutions</th>}
          </tr>
        </thead>
        <tbody>{onPage(shelf.page.value, count).map((place) => row(shelf.listedAt(place)))}</tbody>
      </table>
    </div>
  );
}
