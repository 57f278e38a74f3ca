import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { MEANINGS, type TermName } from "./glossary.ts";

const MARGIN = 8;

/** A word that shows its meaning when pressed. */
export function Term({ name, children }: { name: TermName; children: ComponentChildren }): JSX.Element {
  const id = useId();
  const word = useRef<HTMLButtonElement>(null);

  function place(popover: HTMLElement): void {
    if (!word.current) return;
    const { left, top, bottom } = word.current.getBoundingClientRect();
    const below = bottom < innerHeight * 0.7;
    Object.assign(popover.style, {
      left: `max(${MARGIN}px, min(${left}px, 100vw - 20rem - ${MARGIN}px))`,
      top: below ? `${bottom + MARGIN}px` : "",
      bottom: below ? "" : `${innerHeight - top + MARGIN}px`,
    });
  }

  return (
    <>
      <button ref={word} type="button" class="term" popovertarget={id}>
        {children}
      </button>
      <span id={id} class="meaning" popover="auto" onBeforeToggle={(event) => place(event.currentTarget)}>
        {MEANINGS[name]}
      </span>
    </>
  );
}
