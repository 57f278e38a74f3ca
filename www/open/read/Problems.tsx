import { useSignal } from "@preact/signals";
import type { ReadError } from "gridlab";
import type { JSX } from "preact";
import { thousands } from "../../ui/text.ts";
import type { Contents } from "../worker.ts";
import { onPage, Pager } from "./Pager.tsx";
import { stringAt } from "./packed.ts";

/** Selects a line in the text box. There is none for a file that is too long to show. */
export type ShowLine = ((line: number) => void) | undefined;

export function Problem({ line, message, showLine }: ReadError & { showLine: ShowLine }): JSX.Element {
  if (!line) return <>{message}</>;
  const place = `Line ${thousands(line)}`;
  return (
    <>
      {showLine ? (
        <button type="button" class="line-link" title="Show this line" onClick={() => showLine(line)}>
          {place}
        </button>
      ) : (
        place
      )}
      : {message}
    </>
  );
}

/** The entries that were left out of a reading. */
export function Problems({
  contents,
  showLine,
}: {
  contents: Contents;
  showLine: ShowLine;
}): JSX.Element | null {
  const page = useSignal(0);
  const { problems, problemLines } = contents;
  const count = problemLines.length;
  if (count === 0) return null;
  return (
    <details class="alert read-problems" open>
      <summary>{count === 1 ? "1 entry" : `${thousands(count)} entries`} could not be read</summary>
      <ul>
        {onPage(page.value, count).map((index) => (
          <li key={index}>
            <Problem
              line={problemLines[index] ?? null}
              message={stringAt(problems, index)}
              showLine={showLine}
            />
          </li>
        ))}
      </ul>
      <Pager things="problems" count={count} page={page.value} onPage={(to) => (page.value = to)} />
    </details>
  );
}
