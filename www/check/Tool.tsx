import type { ComponentChildren, JSX } from "preact";
import { facts } from "../app/route.ts";
import { copy } from "../app/share.ts";

interface Props {
  title: string;
  /** What to do here, in a sentence or two. */
  lead: string;
  board: ComponentChildren;
  children: ComponentChildren;
  /** On a narrow screen, the board comes before the controls. */
  boardFirst?: boolean;
}

/** The layout of a tool: the board, and beside it a panel. */
export function Tool({ title, lead, board, children, boardFirst }: Props): JSX.Element {
  const figure = (
    <figure class="check-board">
      {board}
      <figcaption>{facts.value.description}</figcaption>
    </figure>
  );
  return (
    <section class="check-tool" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p class="note">{lead}</p>
      </header>
      {boardFirst && figure}
      <div class="stack check-panel">{children}</div>
      {!boardFirst && figure}
    </section>
  );
}

/** Text for a program or a test, with a button that copies it. */
export function Snippet({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="check-snippet">
      <div class="row">
        <span>{label}</span>
        <button
          type="button"
          class="quiet"
          aria-label={`Copy ${label.toLowerCase()}`}
          onClick={() => copy(text, label)}
        >
          Copy
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it */}
      <pre tabIndex={0}>{text.trimEnd()}</pre>
    </div>
  );
}
