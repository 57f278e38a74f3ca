import { signal } from "@preact/signals";
import type { Puzzle } from "gridlab";

const TOAST_MS = 3500;

interface Notice {
  kind: "problem" | "remark";
  message: string;
  /** A puzzle that was turned away, which the editor can mend. */
  refused?: Puzzle | null;
}

/** About the page as a whole, until it is dismissed. A form shows its own errors beside its fields. */
export const notice = signal<Notice | undefined>(undefined);
export const toast = signal("");

export function showProblem(message: string, refused?: Puzzle | null): void {
  notice.value = { kind: "problem", message, refused };
}

export function showRemark(message: string): void {
  notice.value = { kind: "remark", message };
}

export function clearNotice(): void {
  notice.value = undefined;
}

let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** A short confirmation that goes by itself. */
export function showToast(message: string): void {
  toast.value = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toast.value = "";
  }, TOAST_MS);
}
