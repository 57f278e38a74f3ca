import type { ComponentChildren, JSX } from "preact";
import { showToast } from "../app/notices.ts";

interface Props {
  /** What it is. The time is added. */
  children: ComponentChildren;
  edited: number;
  onResume: () => void;
  /** Returns the way to bring it back. */
  onDiscard: () => () => void;
}

/** A draft that is not in the editor, as an item of a list. */
export function LeftDraft({ children, edited, onResume, onDiscard }: Props): JSX.Element {
  function discard(event: MouseEvent): void {
    // The second click of a double click would land on the next draft's button.
    if (event.detail < 2) showToast("Draft discarded.", { label: "Undo", run: onDiscard() });
  }
  const when = new Date(edited).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <li class="editor-notice">
      {children}
      {edited > 0 && ` · ${when}`}
      <div class="row">
        <button type="button" onClick={onResume}>
          Return to the draft
        </button>
        <button type="button" class="quiet" onClick={discard}>
          Discard
        </button>
      </div>
    </li>
  );
}
