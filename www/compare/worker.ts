import { _Draft, _TimedRun, type CompareJob, type CompareSettings, type Run } from "gridlab";
import { serve } from "../core/serve.ts";

export interface Slice {
  run: Run;
  ended: boolean;
}

let draft: _Draft | undefined;
let current: _TimedRun | undefined;

function advance(): Slice {
  if (!current) throw new Error("No search has begun.");
  const ended = current.advance();
  return { run: current.report(), ended };
}

const api = {
  /** Returns how many problems there are to generate. */
  beginDraft(settings: CompareSettings): number {
    const next = new _Draft(settings);
    draft?.free();
    draft = next;
    return draft.remaining();
  },

  /** Generates for a slice, and returns how many problems remain. */
  generate(): number {
    return draft?.advance() ?? 0;
  },

  finishDraft(): { notes: string[]; payload: string } {
    const finished = draft;
    if (!finished) throw new Error("No experiment has been drafted.");
    draft = undefined;
    return { notes: finished.notes(), payload: finished.finish() };
  },

  /** Starts a run, and makes its first slice, which is often all of it. */
  begin(job: CompareJob): Slice {
    const next = new _TimedRun(job);
    current?.free();
    current = next;
    return advance();
  },

  advance,
};

export type CompareApi = typeof api;

serve(api);
