// The board in the editor, with its history. Every draft outlives the dialog, and a reload.

import { computed, signal } from "@preact/signals";
import { _emptyBoard, _sketch, type Kind, type Puzzle } from "gridlab";
import { DraftStore, type Kept } from "../DraftStore.ts";

const store = new DraftStore("gridlab.draft", "line", (origin, line) =>
  Boolean(_sketch(origin).puzzle && _sketch(line)),
);

/** A board, and the place selected on it. */
interface Moment {
  line: string;
  place: number;
}

export interface Draft extends Kept, Moment {
  past: readonly Moment[];
  future: readonly Moment[];
  /** Whether it has changed since it came into the editor. */
  isTouched: boolean;
}

function fresh(origin: Puzzle, title?: string): Draft {
  return {
    key: store.newKey(),
    origin,
    line: origin,
    title,
    edited: 0,
    place: 0,
    past: [],
    future: [],
    isTouched: false,
  };
}

const state = signal(fresh(""));
const line = computed(() => state.value.line);

export const draft = computed(() => state.value);
export const sketch = computed(() => _sketch(line.value));
export const selected = computed(() =>
  Math.min(state.value.place, sketch.value.givens.length + sketch.value.sums.length - 1),
);

/** The unfinished drafts that are not on the board, the latest first. */
export const others = signal<Draft[]>([]);

/** The drafts as this page last left them, by their keys, undo history included. */
const remembered = new Map<string, Draft>();

function unfinished(): Draft[] {
  for (const stored of store.readAll()) {
    if (stored.edited <= (remembered.get(stored.key)?.edited ?? -1)) continue;
    remembered.set(stored.key, {
      ...fresh(stored.origin),
      ...stored,
      past: [{ line: stored.origin, place: 0 }],
    });
  }
  return [...remembered.values()].sort((a, b) => b.edited - a.edited);
}

function keep(kept: Draft): void {
  remembered.set(kept.key, kept);
  store.write(kept);
}

function forget(key: string): void {
  remembered.delete(key);
  store.remove(key);
}

function listOthers(): void {
  others.value = unfinished().filter(({ key }) => key !== state.peek().key);
}

function update(changes: Partial<Draft>): void {
  const next = {
    ...state.value,
    ...changes,
    key: store.ownKey(state.value),
    edited: Date.now(),
    isTouched: true,
  };
  state.value = next;
  if (next.line === next.origin) forget(next.key);
  else keep(next);
}

function now(): Moment {
  return { line: line.value, place: selected.value };
}

/** Puts a draft on the board. The one that was there is kept. */
export function resume(next: Draft): void {
  state.value = { ...next, isTouched: false };
  listOthers();
}

/** Goes on with the latest draft of a puzzle, or starts one. */
export function begin(origin: Puzzle, title?: string): void {
  const left = unfinished().find((other) => other.origin === origin);
  resume(left ? { ...left, title: left.title ?? title } : fresh(origin, title));
}

export function startAgain(): void {
  resume(fresh(state.value.origin, state.value.title));
}

/** The board has become the current puzzle, so it is no longer a draft. */
export function finish(): void {
  forget(store.ownKey(state.value));
}

/** Returns the way to bring it back. */
export function discard(other: Draft): () => void {
  forget(other.key);
  listOthers();
  return () => {
    keep(other);
    listOthers();
  };
}

export function setTitle(title: string): void {
  update({ title });
}

export function select(place: number): void {
  state.value = { ...state.value, place };
}

/** One step that can be undone. */
export function change(next: string, place = selected.value): void {
  if (next === line.value) select(place);
  else update({ line: next, place, past: [...state.value.past, now()], future: [] });
}

/** Alters the last step, so that a sum's digits are undone together. */
export function amendChange(next: string): void {
  update({ line: next, future: [] });
}

/** Goes to the last board of that kind, or to an empty one. */
export function switchKind(kind: Kind): void {
  const last = state.value.past.findLast((moment) => _sketch(moment.line).kind === kind);
  change(last?.line ?? _emptyBoard(kind), 0);
}

export function undo(): void {
  const { past, future } = state.value;
  const before = past.at(-1);
  if (before) update({ ...before, past: past.slice(0, -1), future: [...future, now()] });
}

export function redo(): void {
  const { past, future } = state.value;
  const after = future.at(-1);
  if (after) update({ ...after, past: [...past, now()], future: future.slice(0, -1) });
}
