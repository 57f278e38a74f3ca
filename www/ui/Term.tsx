import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { MEANINGS, type TermName } from "./glossary.ts";
import { keepBeside } from "./popover.ts";

type Props = ({ name: TermName } | { meaning: string }) & { children: ComponentChildren };

/** A word that shows its meaning when pressed: the glossary's, or one that the core gave. */
export function Term(props: Props): JSX.Element {
  const id = useId();
  const word = useRef<HTMLButtonElement>(null);
  return (
    <>
      <button ref={word} type="button" class="term" popovertarget={id}>
        {props.children}
      </button>
      <span
        id={id}
        class="meaning"
        popover="auto"
        onBeforeToggle={(event) => keepBeside(word.current, event)}
      >
        {"name" in props ? MEANINGS[props.name] : props.meaning}
      </span>
    </>
  );
}
