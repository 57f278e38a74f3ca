import {
  _compareFile,
  _Draft,
  _Solver,
  type CompareJob,
  type CompareSettings,
  type Run,
  solve,
} from "gridlab";
import { serve } from "../core/serve.ts";

const SLICE_MS = 40;
const WARM_UP_MS = 30;

export interface Slice {
  run: Run;
  ended: boolean;
}

let draft: _Draft | undefined;
let solver: _Solver | undefined;
const warm = new Set<string>();

/** A browser compiles code properly only once it has run for a while. */
function warmUp({ puzzle, options }: CompareJob): void {
  const code = [options.algorithm, options.model, puzzle.includes(":")].join();
  if (warm.has(code)) return;
  warm.add(code);
  const end = performance.now() + WARM_UP_MS;
  while (performance.now() < end) solve(puzzle, { ...options, timeLimit: 0.01 });
}

function advance(): Slice {
  if (!solver) throw new Error("No search has begun.");
  const ended = solver.advance(SLICE_MS);
  return { run: solver.report(), ended };
}

const api = {
  readFile: _compareFile,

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
    warmUp(job);
    const next = new _Solver(job.puzzle, job.options);
    solver?.free();
    solver = next;
    return advance();
  },

  advance,
};

export type CompareApi = typeof api;

serve(api);
