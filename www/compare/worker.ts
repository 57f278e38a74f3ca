import {
  _compareFile,
  _compareSettings,
  _Draft,
  _examples,
  _Solver,
  type CompareJob,
  type CompareSettings,
  type Run,
  solve,
} from "gridlab";
import { serve } from "../core/serve.ts";

const SLICE_MS = 40;
const WARM_UP_MS = 400;
const RETIMED_MS = 100;
/** Two timings that differ by less than this share need no third. */
const AGREEMENT = 0.1;

export interface Slice {
  run: Run;
  ended: boolean;
}

let draft: _Draft | undefined;
let current: { job: CompareJob; solver: _Solver } | undefined;

/**
 * The browser optimises busy code in the background, and takes its time. The solver's own short warm-up
 * is too brief to be fair between algorithms, so a new worker first keeps them all busy for a while.
 */
function warmUp(): void {
  const { algorithms } = _compareSettings();
  const puzzle = _examples().find(({ name }) => name === "tenner-5-rows-a")?.puzzle ?? "";
  const end = performance.now() + WARM_UP_MS;
  while (performance.now() < end) {
    for (const model of ["binary", "alldiff"] as const) {
      for (const algorithm of algorithms) solve(puzzle, { algorithm, model, timeLimit: 0.003 });
    }
  }
}

/** Other programs can only add to elapsed time, so a short run is timed again, and its least time counts. */
function retimed(run: Run, { puzzle, options }: CompareJob): Run {
  if (run.status === "stopped" || run.ms === 0 || run.ms > RETIMED_MS) return run;
  const time = (): number => {
    const again = solve(puzzle, options);
    return again.status === run.status ? again.ms : run.ms;
  };
  const second = time();
  const agree = Math.abs(second - run.ms) < AGREEMENT * run.ms;
  return { ...run, ms: Math.min(run.ms, second, agree ? second : time()) };
}

function advance(): Slice {
  if (!current) throw new Error("No search has begun.");
  const ended = current.solver.advance(SLICE_MS);
  const run = current.solver.report();
  return { run: ended ? retimed(run, current.job) : run, ended };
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
    if (!current) warmUp();
    const solver = new _Solver(job.puzzle, job.options);
    current?.solver.free();
    current = { job, solver };
    return advance();
  },

  advance,
};

export type CompareApi = typeof api;

serve(api);
