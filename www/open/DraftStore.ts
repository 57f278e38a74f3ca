// Drafts in the browser's storage. Each has a key of its own, so keeping one never touches another.

import { attempt } from "../app/storage.ts";

const VERSION = 1;

export interface Kept {
  key: string;
  /** The problem that the editor was opened on. */
  origin: string;
  title: string | undefined;
  /** When it last changed, in milliseconds since 1970; 0 if that is not known. */
  edited: number;
}

/** The drafts of one editor. Each is a `Kept` with one more string, its work, in the field that `Work` names. */
export class DraftStore<Work extends string, Draft extends Kept = Kept & Record<Work, string>> {
  /** `isSound` may throw for a damaged draft. */
  constructor(
    private readonly prefix: string,
    private readonly work: Work,
    private readonly isSound: (origin: string, work: string) => boolean = () => true,
  ) {}

  newKey(): string {
    return `${this.prefix} ${Math.random().toString(36).slice(2, 10)}`;
  }

  /** A draft's key, unless another tab has changed what is stored there: then they are two drafts. */
  ownKey({ key, edited }: Kept): string {
    return (this.#read(key)?.edited ?? 0) > edited ? this.newKey() : key;
  }

  /** The latest first. What is damaged, or from a later version, is left as it is. */
  readAll(): Draft[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const drafts = keys.filter((key) => key.startsWith(this.prefix)).flatMap((key) => this.#read(key) ?? []);
    return drafts.sort((a, b) => b.edited - a.edited);
  }

  /** Returns whether it was stored. If not, it lasts until the page is closed. */
  write(draft: Kept & Record<Work, string>): boolean {
    const { key, origin, title, edited } = draft;
    const stored = JSON.stringify({ version: VERSION, origin, [this.work]: draft[this.work], title, edited });
    const store = (): boolean => {
      localStorage.setItem(key, stored);
      return true;
    };
    return attempt(store) ?? false;
  }

  remove(key: string): void {
    attempt(() => localStorage.removeItem(key));
  }

  #read(key: string): Draft | undefined {
    return attempt(() => {
      const {
        version,
        origin,
        [this.work]: work,
        title,
        edited,
      } = JSON.parse(localStorage.getItem(key) ?? "");
      const isWhole = version === VERSION && typeof origin === "string" && typeof work === "string";
      if (!isWhole || !this.isSound(origin, work)) return undefined;
      return {
        key,
        origin,
        [this.work]: work,
        title: title?.toString(),
        edited: Number(edited) || 0,
      } as Draft;
    });
  }
}
