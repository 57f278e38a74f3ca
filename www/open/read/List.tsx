import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Alert } from "../../ui/Field.tsx";
import { messageOf, thousands, wholeNumber } from "../../ui/text.ts";
import { quickFacts } from "../quickFacts.ts";
import type { Collection } from "./Collection.ts";
import { onPage, PAGE_SIZE, Pager } from "./Pager.tsx";

const SOLUTIONS = { unique: "one", multiple: "several", none: "none", undecided: "undecided" };

function Jump({ collection }: { collection: Collection }): JSX.Element {
  const error = useSignal("");
  function jump(typed: string): void {
    error.value = "";
    try {
      const number = wholeNumber(typed, "A problem's number", collection.size);
      if (!number) return;
      collection.filter.value = "all";
      collection.chosen.value = number - 1;
      collection.page.value = Math.floor((number - 1) / PAGE_SIZE);
    } catch (cause) {
      error.value = messageOf(cause);
    }
  }
  return (
    <>
      <input
        type="text"
        inputMode="numeric"
        aria-label="Go to problem number"
        placeholder="Go to no."
        onInput={(event) => jump(event.currentTarget.value)}
      />
      <Alert message={error.value} />
    </>
  );
}

/** A page of a list's problems. */
export function List({ collection }: { collection: Collection }): JSX.Element {
  const count = collection.listedCount;
  const checked = collection.checked.value > 0;

  function choose(index: number): void {
    collection.chosen.value = index;
    // On a phone the preview lies below the list.
    document.querySelector(".read-preview")?.scrollIntoView({ block: "nearest" });
  }

  function row(index: number): JSX.Element {
    const { problem, title, line } = collection.entry(index);
    const finding = collection.findingAt(index);
    return (
      <tr key={index}>
        <td class="number">{thousands(index + 1)}</td>
        <td class="entry">
          <button
            type="button"
            aria-current={index === collection.chosen.value}
            onClick={() => choose(index)}
          >
            {title || quickFacts(problem)?.description || "A large problem"}
          </button>
        </td>
        <td class="number">{thousands(line)}</td>
        {checked && <td>{finding && SOLUTIONS[finding]}</td>}
      </tr>
    );
  }

  if (count === 0) return <p class="note">None of the problems checked is like that.</p>;
  return (
    <div class="puzzle-list">
      <div class="row">
        <Pager
          things="problems"
          count={count}
          page={collection.page.value}
          onPage={(to) => (collection.page.value = to)}
        />
        {collection.size > PAGE_SIZE && <Jump collection={collection} />}
      </div>
      <table aria-label="Problems">
        <thead>
          <tr>
            <th class="number">No.</th>
            <th>Problem</th>
            <th class="number">Line</th>
            {checked && <th>Solutions</th>}
          </tr>
        </thead>
        <tbody>{onPage(collection.page.value, count).map((place) => row(collection.listedAt(place)))}</tbody>
      </table>
    </div>
  );
}
