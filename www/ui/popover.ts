const MARGIN = 8;
/** With less room than this below its button, a popover goes above it, if there is more there. */
const LEAST_ROOM = 260;

/** Puts a popover that is about to open beside its button, and within the window. */
export function placeBeside(button: HTMLElement | null, popover: HTMLElement): void {
  if (!button) return;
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
