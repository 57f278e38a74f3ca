import {
  _compareList,
  _Draft,
  _maxFileBytes,
  _TimedRun,
  _warmUp,
  type CompareJob,
  type CompareList,
  type CompareSettings,
  type Run,
} from "gridlab";
import { serve } from "../core/serve.ts";
import { experimentIn } from "./saved.ts";

const SLICE_MS = 40;

export interface Slice {
  run: Run;
  ended: boolean;
}

let draft: _Draft | undefined;
let current: _TimedRun | undefined;

function advance(): Slice {
  if (!current) throw new Error("No search has begun.");
  const ended = current.advance(SLICE_MS);
  return { run: current.report(), ended };
}

const api = {
  /** An experiment's payload, or a list of puzzles. */
  async readFile(file: File): Promise<string | CompareList> {
    // One byte over the limit gets a file refused by its size.
    const bytes = async () => new Uint8Array(await file.slice(0, _maxFileBytes() + 1).arrayBuffer());
    return (await experimentIn(file)) ?? _compareList(file.name, await bytes());
  },

  /** Returns how many puzzles there are to generate. */
  beginDraft(settings: CompareSettings): number {
    const next = new _Draft(settings);
    draft?.free();
    draft = next;
    return draft.remaining();
  },

  /** Generates for a slice, and returns how many puzzles remain. */
  generate(): number {
    const end = performance.now() + SLICE_MS;
    while (draft?.remaining() && performance.now() < end) draft.advance();
    return draft?.remaining() ?? 0;
  },

  finishDraft(): { notes: string[]; payload: string } {
    const finished = draft;
    if (!finished) throw new Error("No experiment has been drafted.");
    draft = undefined;
    return { notes: finished.notes(), payload: finished.finish() };
  },

  /** Starts a run, and makes its first slice, which is often all of it. */
  begin(job: CompareJob): Slice {
    if (!current) _warmUp();
    const next = new _TimedRun(job);
    current?.free();
    current = next;
    return advance();
  },

  advance,
};

export type CompareApi = typeof api;

serve(api);
