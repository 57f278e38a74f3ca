// The search for a number's meaning. Its result outlasts the view.

import { signal } from "@preact/signals";
import type { Algorithm, Matched } from "gridlab";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { messageOf } from "../ui/text.ts";
import type { CheckApi } from "./worker.ts";

export interface Question {
  puzzle: string;
  /** As it was typed. */
  number: string;
  algorithm: Algorithm | null;
}

interface Progress {
  question: Question;
  matched?: Matched;
  error?: string;
  isSearching: boolean;
}

const worker = new CoreWorker<CheckApi>("check");
const latest = signal<Progress | undefined>(undefined);

/** What is known about this question, if it was the last one asked. */
export function progressOn(question: Question): Progress | undefined {
  return JSON.stringify(latest.value?.question) === JSON.stringify(question) ? latest.value : undefined;
}

export async function explain(question: Question, timeLimit?: number): Promise<void> {
  stop();
  const { puzzle, number, algorithm } = question;
  latest.value = { question, isSearching: true };
  try {
    await worker.call((api) =>
      api.beginMatch(puzzle, number, { algorithm, ...(timeLimit && { timeLimit }) }),
    );
    while (latest.value.isSearching) {
      const { matched, ended } = await worker.call((api) => api.advanceMatch());
      latest.value = { question, matched, isSearching: !ended };
    }
  } catch (cause) {
    if (!(cause instanceof Cancelled))
      latest.value = { question, error: messageOf(cause), isSearching: false };
  }
}

/** The last report stands as the result: it names the searches that did not finish. */
export function stop(): void {
  const progress = latest.peek();
  if (!progress?.isSearching) return;
  worker.terminate();
  latest.value = { ...progress, isSearching: false };
}
