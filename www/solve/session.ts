// The Solve view's one search. It outlasts the view, so a result is still there on return.

import { signal } from "@preact/signals";
import type { Run, SolveOptions, SumTest } from "gridlab";
import type { Route } from "../app/route.ts";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { algorithmFacts } from "../ui/algorithms.tsx";
import { choicesOf } from "../ui/SearchOptions.tsx";
import { decimalNumber, messageOf, wholeNumber } from "../ui/text.ts";
import type { SolverApi } from "./worker.ts";

const LARGEST_SEED = 2 ** 32 - 1;

const solver = new CoreWorker<SolverApi>("solve");

/** The latest report: the counts so far while `searching`, then the result. */
export const latest = signal<Run | undefined>(undefined);
export const searching = signal(false);
export const error = signal("");

/** Throws a sentence if a limit is no number. */
export function limitsOf({
  seconds = "",
  checks = "",
}: Route["extra"]): Record<"seconds" | "checks", number | null> {
  return {
    seconds: decimalNumber(seconds, "The time limit"),
    checks: wholeNumber(checks, "The limit on checks"),
  };
}

function optionsOf(route: Route): SolveOptions {
  const { algorithm } = route;
  const { seconds, checks } = limitsOf(route.extra);
  const { sums, seed, ...choices } = choicesOf(route);
  const seedNumber = algorithmFacts(algorithm).isLocal ? wholeNumber(seed, "The seed", LARGEST_SEED) : null;
  return {
    algorithm,
    ...choices,
    maxChecks: checks,
    // The core refuses a name that it does not know.
    ...(sums && { sums: sums as SumTest }),
    ...(seedNumber !== null && { seed: seedNumber }),
    ...(seconds !== null && { timeLimit: seconds }),
  };
}

export async function solve(route: Route): Promise<void> {
  stop();
  error.value = "";
  try {
    const options = optionsOf(route);
    searching.value = true;
    latest.value = undefined;
    latest.value = await solver.call((api) => api.begin(route.puzzle, options));
    while (searching.value) {
      const { run, ended } = await solver.call((api) => api.advance());
      latest.value = run;
      searching.value = !ended;
    }
  } catch (cause) {
    if (cause instanceof Cancelled) return;
    error.value = messageOf(cause);
    searching.value = false;
  }
}

/** The last report stands as the result: an unfinished search reports itself as stopped. */
export function stop(): void {
  if (searching.peek()) solver.terminate();
  searching.value = false;
}
