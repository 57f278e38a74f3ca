import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [1, 0.9, 0.8, 0.7, 0.62];

function fit(box: HTMLElement): void {
  const fits = SCALES.some((scale) => {
    box.style.setProperty("--fit", String(scale));
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  });
  // What still does not fit scrolls, and must do so from the keyboard too.
  if (fits) box.removeAttribute("tabindex");
  else box.tabIndex = 0;
}

/** Sets a box's `--fit`, by which its type shrinks, so that the box never has to grow with its content. */
export function useFit<Box extends HTMLElement>(content: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const refit = (): void => void (box.current && fit(box.current));
  useLayoutEffect(refit, [content]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    if (box.current) observer.observe(box.current);
    void document.fonts.ready.then(refit);
    return () => observer.disconnect();
  }, []);
  return box;
}
