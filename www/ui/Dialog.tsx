import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { ToastArea } from "./ToastArea.tsx";
import { toasts } from "./toasts.ts";

/** The ids of the dialogs that are open, the topmost last. */
export const openDialogs = signal<string[]>([]);

interface Props {
  title: string;
  wide?: boolean;
  /** A press outside closes it too. For a dialog in which nothing is typed. */
  closesOutside?: boolean;
  /** Called on Escape, Close or the browser's Back; the owner then stops rendering the dialog. */
  onClose: () => void;
  children: ComponentChildren;
}

function closeAtOutsidePress(dialog: HTMLDialogElement): void {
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
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, closesOutside, onClose, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (dialog && closesOutside) closeAtOutsidePress(dialog);
    openDialogs.value = [...openDialogs.value, titleId];
    // Closing, unlike removing, gives the focus back.
    const close = (): void => dialog?.close();
    // Back and Forward change the page beneath, which the dialog is about.
    addEventListener("hashchange", close);
    return () => {
      removeEventListener("hashchange", close);
      openDialogs.value = openDialogs.value.filter((id) => id !== titleId);
      close();
    };
  }, []);
  return (
    <dialog ref={ref} class={wide ? "wide" : undefined} aria-labelledby={titleId} onClose={onClose}>
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      {children}
      {/* Nothing outside a modal dialog can be pressed. */}
      {toasts.value.length > 0 && openDialogs.value.at(-1) === titleId && <ToastArea />}
    </dialog>
  );
}
