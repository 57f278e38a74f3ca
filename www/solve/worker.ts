import { _Solver, type Run, type SolveOptions } from "gridlab";
import { serve } from "../core/serve.ts";

const SLICE_MS = 40;

let solver: _Solver | undefined;

const api = {
  begin(puzzle: string, options: SolveOptions): Run {
    const next = new _Solver(puzzle, options);
    solver?.free();
    solver = next;
    return solver.report();
  },

  advance(): { run: Run; ended: boolean } {
    if (!solver) throw new Error("No search has begun.");
    const ended = solver.advance(SLICE_MS);
    return { run: solver.report(), ended };
  },
};

export type SolverApi = typeof api;

serve(api);
