export { _duration as duration } from "gridlab/shell";

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** 1683990 as "1,683,990". */
export function thousands(number: number): string {
  return grouped.format(number);
}

/** "1 check", "1,200 checks". */
export function counted(number: number, noun: string): string {
  return `${thousands(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A field's whole number, or null if it is empty. Throws a sentence if it holds something else. */
export function wholeNumber(text: string, what: string, most = Number.MAX_SAFE_INTEGER): number | null {
  const digits = text.replace(/[\s,_]/g, "");
  if (digits === "") return null;
  if (!/^\d+$/.test(digits)) throw new Error(`${what} must be a whole number, not “${text.trim()}”.`);
  if (Number(digits) > most) throw new Error(`${what} cannot be more than ${thousands(most)}.`);
  return Number(digits);
}
