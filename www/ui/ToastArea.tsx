import "./toasts.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { dismissToast, type Toast, toasts } from "./toasts.ts";

// A button that has just appeared, or moved, under a finger must not take the second half of a double tap.
const DOUBLE_TAP_MS = 500;

export function ToastArea(): JSX.Element {
  const shown = toasts.value;
  const settled = useSignal<Toast[]>([]);
  useEffect(() => {
    const timer = setTimeout(() => (settled.value = shown), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  function act(toast: Toast): void {
    if (settled.value !== toasts.value) return;
    dismissToast(toast);
    toast.action?.run();
  }
  return (
    <div class="toast" role="status">
      {shown.map((toast) => (
        <p key={toast}>
          {toast.message}
          {toast.action && (
            <button type="button" aria-disabled={settled.value !== shown} onClick={() => act(toast)}>
              {toast.action.label}
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
