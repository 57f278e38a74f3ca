// Drafts in the browser's storage. Each has a key of its own, so keeping one never touches another.

import { _sketch, type Puzzle } from "gridlab";

const PREFIX = "gridlab.draft";
const VERSION = 1;

export interface StoredDraft {
  key: string;
  /** The puzzle that the editor was opened on. */
  origin: Puzzle;
  line: string;
  title: string | undefined;
  /** When it last changed, in milliseconds since 1970; 0 if that is not known. */
  edited: number;
}

export const newKey = (): string => `${PREFIX} ${Math.random().toString(36).slice(2, 10)}`;

/** Nothing if it is missing or damaged, or if storage is blocked. */
export function read(key: string): StoredDraft | undefined {
  try {
    const { version, origin, line, title, edited } = JSON.parse(localStorage.getItem(key) ?? "");
    if (version !== VERSION || !_sketch(origin).puzzle) return undefined;
    _sketch(line);
    return { key, origin, line, title: title?.toString(), edited: Number(edited) || 0 };
  } catch {
    return undefined;
  }
}

/** Without storage a draft lasts until the page is closed. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readAll(): StoredDraft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => read(key) ?? []);
}

export function write({ key, origin, line, title, edited }: StoredDraft): void {
  attempt(() => localStorage.setItem(key, JSON.stringify({ version: VERSION, origin, line, title, edited })));
}

export function remove(key: string): void {
  attempt(() => localStorage.removeItem(key));
}
