import { _sketch } from "gridlab";
import type { JSX } from "preact";
import { showToast } from "../../app/notices.ts";
import { type Draft, discard, draft, others, resume, startAgain } from "./draft.ts";

function described({ title, line, edited }: Draft): string {
  const when = edited && new Date(edited).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [title, _sketch(line).description, when].filter(Boolean).join(" · ");
}

function OtherDraft({ other }: { other: Draft }): JSX.Element {
  function onDiscard(event: MouseEvent): void {
    // The second click of a double click would land on the next draft's button.
    if (event.detail < 2) showToast("Draft discarded.", { label: "Undo", run: discard(other) });
  }
  return (
    <li class="editor-notice">
      You left a draft unfinished: {described(other)}.
      <div class="row">
        <button type="button" onClick={() => resume(other)}>
          Return to the draft
        </button>
        <button type="button" class="quiet" onClick={onDiscard}>
          Discard
        </button>
      </div>
    </li>
  );
}

/** The drafts that were left, until the typing begins. */
export function Drafts(): JSX.Element | null {
  const { line, origin, isTouched } = draft.value;
  if (isTouched || (line === origin && others.value.length === 0)) return null;
  return (
    <ul class="editor-drafts" aria-label="Drafts">
      {line !== origin && (
        <li class="editor-notice">
          This is the draft that you left.
          <button type="button" onClick={startAgain}>
            Start again from the puzzle
          </button>
        </li>
      )}
      {others.value.map((other) => (
        <OtherDraft key={other.key} other={other} />
      ))}
    </ul>
  );
}
