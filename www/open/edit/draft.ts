// The board in the editor, with its history. It outlives the dialog, and a reload.

import { computed, signal } from "@preact/signals";
import { _sketch, type Kind, type Puzzle } from "gridlab";
import { emptyBoard } from "./sketch.ts";

const STORAGE_KEY = "gridlab.draft";
const STORAGE_VERSION = 1;

/** A board, and the place selected on it. */
interface Moment {
  line: string;
  place: number;
}

interface Draft extends Moment {
  /** The puzzle that the editor was opened on. */
  origin: Puzzle;
  past: readonly Moment[];
  future: readonly Moment[];
}

function fresh(origin: Puzzle): Draft {
  return { origin, line: origin, place: 0, past: [], future: [] };
}

const state = signal(fresh(""));
const line = computed(() => state.value.line);

export const draft = computed(() => state.value);
export const sketch = computed(() => _sketch(line.value));
export const selected = computed(() =>
  Math.min(state.value.place, sketch.value.givens.length + sketch.value.sums.length - 1),
);

/** An unfinished draft of another puzzle, which the editor offers to return to. */
export const setAside = signal<Draft | undefined>(undefined);

/** The draft as this page last left it, undo history included. */
let unfinished: Draft | undefined;

function stored(): Draft | undefined {
  try {
    const { version, origin, line } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "");
    if (version !== STORAGE_VERSION || !_sketch(origin).puzzle) return undefined;
    _sketch(line);
    return { ...fresh(origin), line, past: [{ line: origin, place: 0 }] };
  } catch {
    return undefined;
  }
}

function keep(kept: Draft | undefined): void {
  unfinished = kept;
  try {
    const record = kept && { version: STORAGE_VERSION, origin: kept.origin, line: kept.line };
    if (record) localStorage.setItem(STORAGE_KEY, JSON.stringify(record));
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // Without storage the draft lasts until the page is closed.
  }
}

function update(changes: Partial<Draft>): void {
  const next = { ...state.value, ...changes };
  state.value = next;
  keep(next.line === next.origin ? setAside.value : next);
}

function now(): Moment {
  return { line: line.value, place: selected.value };
}

/** Starts on a puzzle, or returns true and goes on with the unfinished draft of it. */
export function begin(origin: Puzzle): boolean {
  unfinished ??= stored();
  const resumed = unfinished?.origin === origin ? unfinished : undefined;
  setAside.value = resumed ? undefined : unfinished;
  state.value = resumed ?? fresh(origin);
  return resumed !== undefined;
}

/** The board has become the current puzzle, so it is no longer a draft. */
export function finish(): void {
  keep(setAside.value);
}

export function returnToSetAside(): void {
  const aside = setAside.value;
  setAside.value = undefined;
  if (aside) change(aside.line, aside.place);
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
  change(last?.line ?? emptyBoard(kind), 0);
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
