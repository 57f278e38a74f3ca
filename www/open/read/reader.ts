// What the Open dialog holds. It outlives the dialog.

import { signal } from "@preact/signals";
import { Cancelled, CoreWorker } from "../../core/client.ts";
import { messageOf } from "../../ui/text.ts";
import type { Input } from "../tools.ts";
import type { Contents, OpenApi, Reading } from "../worker.ts";
import { Collection } from "./Collection.ts";

/** A text box takes seconds to lay out megabytes, so longer text is read without being shown. */
export const LONGEST_SHOWN = 100_000;
const TYPING_PAUSE_MS = 200;

type Outcome = { collection: Collection } | Exclude<Reading, { contents: Contents }>;

/** Where an outcome came from: the text box, unless there is a `file`. */
export interface Source {
  name: string;
  file?: Blob;
}

export const text = signal("");
export const result = signal<(Outcome & Source) | undefined>(undefined);
/** The name of what is being read. */
export const reading = signal("");
/** The last list. It stays while single puzzles come and go. */
export const list = signal<{ collection: Collection } & Source>();

const reader = new CoreWorker<OpenApi>("open");
let typingTimer: ReturnType<typeof setTimeout> | undefined;

export function cancelReading(): void {
  clearTimeout(typingTimer);
  reader.terminate();
  reading.value = "";
}

async function read(source: Source): Promise<void> {
  cancelReading();
  reading.value = source.name;
  try {
    const file = source.file ?? new Blob([text.value]);
    const answer = await reader.call<Reading>((api) => api.read(file));
    show(
      "contents" in answer ? { collection: new Collection(source.name, answer.contents) } : answer,
      source,
    );
  } catch (error) {
    if (error instanceof Cancelled) return;
    show({ refusal: { line: null, message: messageOf(error) } }, source);
  }
  // A worker never gives back the memory that a large file took.
  reader.terminate();
  reading.value = "";
}

function show(outcome: Outcome, source: Source): void {
  result.value = { ...outcome, ...source };
  if (!("collection" in outcome && outcome.collection.isList)) return;
  list.value?.collection.stop();
  list.value = { ...outcome, ...source };
}

/** The text box has changed. */
export function type(typed: string): void {
  cancelReading();
  text.value = typed;
  if (typed.trim() === "") {
    result.value = undefined;
    return;
  }
  reading.value = "Your text";
  typingTimer = setTimeout(() => read({ name: "Your text" }), TYPING_PAUSE_MS);
}

/** Reads a file, or a paste that takes the place of the text. */
export function receive(input: Input): void {
  result.value = undefined;
  if (typeof input !== "string") {
    void read({ name: input.name, file: input });
  } else if (input.length > LONGEST_SHOWN) {
    void read({ name: "Your long paste", file: new Blob([input]) });
  } else {
    text.value = input;
    void read({ name: "Your text" });
  }
}
