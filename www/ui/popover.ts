const MARGIN = 8;
/** With less room than this below its button, a popover goes above it, if there is more there. */
const LEAST_ROOM = 260;

/** For `beforetoggle`: while a popover is open it stays beside its button, and within the window. */
export function keepBeside(button: HTMLElement | null, { target, newState }: ToggleEvent): void {
  if (!button || !(target instanceof HTMLElement) || newState !== "open") return;
  const listening = new AbortController();
  const follow = (): void => (target.matches(":popover-open") ? place(button, target) : listening.abort());
  for (const name of ["scroll", "resize"]) {
    addEventListener(name, follow, { capture: true, signal: listening.signal });
  }
  place(button, target);
}

function place(button: HTMLElement, popover: HTMLElement): void {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const roomBelow = clientHeight - bottom;
  const isBelow = roomBelow >= Math.min(LEAST_ROOM, top);
  // Its width is not known yet, but in a translation 100% stands for it.
  const start = left + right > clientWidth ? `${right}px - 100%` : `${left}px`;
  Object.assign(popover.style, {
    left: "0",
    translate: `clamp(${MARGIN}px, ${start}, ${clientWidth - MARGIN}px - 100%)`,
    top: isBelow ? `${bottom + MARGIN / 2}px` : "",
    bottom: isBelow ? "" : `${clientHeight - top + MARGIN / 2}px`,
    maxHeight: `${(isBelow ? roomBelow : top) - 2 * MARGIN}px`,
  });
}
