import { signal } from "@preact/signals";

const TOAST_MS = 3500;

/** What went wrong with the page as a whole. A form shows its own errors beside its fields. */
export const problem = signal("");
/** Something to know about the present puzzle, which stays until it is dismissed. */
export const remark = signal("");
export const toast = signal("");

export function showProblem(message: string): void {
  problem.value = message;
}

export function clearProblem(): void {
  problem.value = "";
  remark.value = "";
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
