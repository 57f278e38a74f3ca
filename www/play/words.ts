import type { Grade, Kind } from "gridlab";

export const GRADES: readonly Grade[] = ["easy", "medium", "hard", "expert"];

export const KINDS: readonly (readonly [Kind, string])[] = [
  ["tenner", "Tenner Grid"],
  ["sudoku", "Sudoku"],
];

export const RULES: Record<Kind, string> = {
  tenner:
    "Fill each row with 0 to 9. Cells that touch, even at a corner, must differ. Each column adds up to the sum below it, and may repeat digits.",
  sudoku: "Fill each row, each column and each 3 by 3 box with 1 to 9, once each.",
};

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "4:07", or "1:04:07". */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** The parts that are there, with dots between. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
