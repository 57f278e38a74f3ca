// The text in the editor. It is kept from its first change until it is discarded, even once it is in use,
// since a problem that was typed exists nowhere else.

import { signal } from "@preact/signals";
import { _sourceOf } from "gridlab";
import { DraftStore, type Kept } from "../DraftStore.ts";

export type TextDraft = Kept & { text: string };

const store = new DraftStore("gridlab.text-draft", "text");
/** The drafts that storage would not take, by their keys. */
const unstored = new Map<string, TextDraft>();

function fresh(origin: string, title?: string): TextDraft {
  return { key: store.newKey(), origin, text: _sourceOf(origin), title, edited: 0 };
}

export const draft = signal<TextDraft>({ key: "", origin: "", text: "", title: undefined, edited: 0 });
/** The drafts that are not in the editor, the latest first. */
export const others = signal<TextDraft[]>([]);
export const isUnsaved = signal(false);
/** Goes up whenever another draft comes into the editor. */
export const arrivals = signal(0);

function all(): TextDraft[] {
  const stored = store.readAll().filter(({ key }) => !unstored.has(key));
  return [...unstored.values(), ...stored].sort((a, b) => b.edited - a.edited);
}

function listOthers(): void {
  others.value = all().filter(({ key }) => key !== draft.peek().key);
}

function keep(kept: TextDraft): boolean {
  const isStored = store.write(kept);
  if (isStored) unstored.delete(kept.key);
  else unstored.set(kept.key, kept);
  return isStored;
}

export function update(changes: Partial<TextDraft>): void {
  draft.value = { ...draft.value, ...changes, key: store.ownKey(draft.value), edited: Date.now() };
  isUnsaved.value = !keep(draft.value);
}

/** Puts a draft in the editor. The one that was there is kept. */
export function resume(next: TextDraft): void {
  draft.value = next;
  isUnsaved.value = unstored.has(next.key);
  arrivals.value = arrivals.peek() + 1;
  listOthers();
}

/** Goes on with the latest draft of a problem, or with the latest of all if there is no problem. */
export function begin(origin: string, title?: string): void {
  resume(all().find((left) => !origin || left.origin === origin) ?? fresh(origin, title));
}

/** With no problem, it starts from the small example. */
export function startFrom(origin: string, title?: string): void {
  resume(fresh(origin, title));
}

/** Returns the way to bring it back. */
export function discard(other: TextDraft): () => void {
  unstored.delete(other.key);
  store.remove(other.key);
  listOthers();
  return () => {
    keep(other);
    listOthers();
  };
}
