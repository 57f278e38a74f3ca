import { signal } from "@preact/signals";
import type { Puzzle } from "gridlab";

const TOAST_MS = 3500;
const ACTION_TOAST_MS = 15_000;
const MOST_TOASTS = 3;

interface Notice {
  kind: "problem" | "remark";
  message: string;
  /** A puzzle that was turned away, which the editor can mend. */
  refused?: Puzzle | null;
}

/** About the page as a whole, until it is dismissed. A form shows its own errors beside its fields. */
export const notice = signal<Notice | undefined>(undefined);

export function showProblem(message: string, refused?: Puzzle | null): void {
  notice.value = { kind: "problem", message, refused };
}

export function showRemark(message: string): void {
  notice.value = { kind: "remark", message };
}

export function clearNotice(): void {
  notice.value = undefined;
}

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
