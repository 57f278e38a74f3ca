import { signal } from "@preact/signals";
import type { Puzzle } from "gridlab";

export { showToast } from "../ui/toasts.ts";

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
