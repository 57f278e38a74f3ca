import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Put in a dialog, it closes that dialog at a tap outside it. */
export function OutsideTap(): JSX.Element {
  const marker = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const dialog = marker.current?.closest("dialog");
    if (!dialog) return;
    const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      return target === dialog && (x < left || x > right || y < top || y > bottom);
    };
    // A drag that selects words may end outside.
    let beganOutside = false;
    dialog.onpointerdown = (event) => {
      beganOutside = isOutside(event);
    };
    // Safari has no `closedby`, and sends a click only to an element that listens for one itself.
    dialog.onclick = (event) => {
      if (beganOutside && isOutside(event)) dialog.close();
    };
  }, []);
  return <span ref={marker} hidden />;
}
