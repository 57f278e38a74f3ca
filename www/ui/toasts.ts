import { signal } from "@preact/signals";

const TOAST_MS = 3500;
const ACTION_TOAST_MS = 15_000;
const MOST_TOASTS = 3;

export interface Toast {
  message: string;
  /** A button, such as Undo. It runs at most once. */
  action?: { label: string; run: () => void } | undefined;
}

export const toasts = signal<Toast[]>([]);

/** A short confirmation that goes by itself. One with an action stays longer, and the next does not replace it. */
export function showToast(message: string, action?: Toast["action"]): void {
  const toast = { message, action };
  toasts.value = [...toasts.peek().filter((each) => each.action), toast].slice(-MOST_TOASTS);
  setTimeout(() => dismissToast(toast), action ? ACTION_TOAST_MS : TOAST_MS);
}

export function dismissToast(toast: Toast): void {
  toasts.value = toasts.peek().filter((each) => each !== toast);
}
