import type { Measure, Run } from "gridlab";
import { duration, thousands } from "../ui/text.ts";

export const MEASURES: Measure[] = ["checks", "assignments", "time"];

export const MEASURE_TITLES: Record<Measure, string> = {
  checks: "Consistency checks",
  assignments: "Assignments (nodes)",
  time: "Time",
};

export const SHORT_TITLES: Record<Measure, string> = {
  checks: "Checks",
  assignments: "Assignments",
  time: "Time",
};

/** What stands in a cell that has no figure. */
export const NO_FIGURE = "–";

export function amountOf(run: Run, measure: Measure): number | null {
  return { checks: run.checks, assignments: run.assignments, time: run.ms }[measure];
}

/** A run's figure for a table. */
export function figureOf(run: Run, measure: Measure): string {
  const amount = amountOf(run, measure);
  if (amount === null) return NO_FIGURE;
  if (measure === "time" && amount === 0) return "no search";
  const text = measure === "time" ? duration(amount) : thousands(amount);
  return run.status === "stopped" ? `≥ ${text}` : text;
}
