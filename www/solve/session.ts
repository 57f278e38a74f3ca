// The Solve view's one search. It outlasts the view, so a result is still there on return.

import { signal } from "@preact/signals";
import type { Run, SolveOptions } from "gridlab";
import type { Route } from "../app/route.ts";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { messageOf, wholeNumber } from "../ui/text.ts";
import type { SolverApi } from "./worker.ts";

const solver = new CoreWorker<SolverApi>("solve");

/** The latest report: the counts so far while `searching`, then the result. */
export const latest = signal<Run | undefined>(undefined);
export const searching = signal(false);
export const error = signal("");

function optionsOf({ algorithm, model, extra: { seconds = "", checks = "" } }: Route): SolveOptions {
  const options = { algorithm, model, maxChecks: wholeNumber(checks, "The limit on checks") };
  if (seconds.trim() === "") return options;
  const timeLimit = Number(seconds);
  if (Number.isNaN(timeLimit))
    throw new Error(`The time limit must be a number of seconds, not “${seconds}”.`);
  return { ...options, timeLimit };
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
