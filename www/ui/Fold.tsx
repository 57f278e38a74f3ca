import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  /** Opens it, for instance when a link has set something inside. Only the person closes it. */
  open?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Details that are folded away under a title. */
export function Fold({ title, open, class: className, children }: Props): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (open && details.current) details.current.open = true;
  }, [open]);
  return (
    <details ref={details} class={className}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
