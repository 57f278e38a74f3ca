// The experiments that this browser keeps, each under the mark that its address carries.

import { signal } from "@preact/signals";
import type { CompareSettings } from "gridlab";
import { createStore, delMany, get, set, update } from "idb-keyval";

/** The oldest give way. */
const MOST_KEPT = 50;
const LIST_KEY = "list";

/** The core's snapshot of an experiment with its runs; or its settings, while its problems are generated. */
export type Kept = { snapshot: string } | { settings: CompareSettings };

export interface Listing {
  mark: string;
  title: string;
  /** Milliseconds since 1970. */
  begun: number;
}

const store = createStore("gridlab-experiments-v1", "experiments");

/** The newest first. */
export const earlier = signal<Listing[]>([]);
/** Set while the browser refuses to store results. */
export const isUnkept = signal(false);

export const newMark = (): string => Math.random().toString(36).slice(2, 10);

export async function keep(mark: string, title: string, kept: Kept): Promise<void> {
  let dropped: Listing[] = [];
  const listed = (list: Listing[] = []): Listing[] => {
    const own = list.find((each) => each.mark === mark);
    const next = [{ mark, title, begun: own?.begun ?? Date.now() }, ...list.filter((each) => each !== own)];
    dropped = next.splice(MOST_KEPT);
    earlier.value = next;
    return next;
  };
  try {
    await Promise.all([set(["experiment", mark], kept, store), update(LIST_KEY, listed, store)]);
    await delMany(
      dropped.map((each) => ["experiment", each.mark]),
      store,
    );
    isUnkept.value = false;
  } catch {
    isUnkept.value = true;
  }
}

/** Where storage is forbidden, nothing was kept. */
async function stored<Value>(key: IDBValidKey): Promise<Value | undefined> {
  try {
    return await get<Value>(key, store);
  } catch {
    return undefined;
  }
}

export const recall = (mark: string): Promise<Kept | undefined> => stored(["experiment", mark]);

export async function listEarlier(): Promise<void> {
  earlier.value = (await stored<Listing[]>(LIST_KEY)) ?? [];
}
