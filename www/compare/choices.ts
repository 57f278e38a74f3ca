// Between the options that every view shares and the same in an experiment's settings.

import type { CompareSettings, Run, SumTest } from "gridlab";
import type { Choices } from "../ui/SearchOptions.tsx";

type Shared = Pick<CompareSettings, "all" | "givensInTurn" | "seed" | "sums">;

const USUAL_SUMS = "full";

export function settingsOf({ all, givensInTurn, seed, sums }: Choices): Shared {
  return { all, givensInTurn, seed, sums: (sums || USUAL_SUMS) as SumTest };
}

export function choicesIn({ all, givensInTurn, seed, sums, models }: CompareSettings): Choices {
  return { all, givensInTurn, seed, sums: sums === USUAL_SUMS ? "" : sums, model: models[0] ?? "binary" };
}

/** Those under which a run was made. */
export function choicesBehind({ model, count, givensInTurn = false, seed, sums }: Run): Choices {
  return { model, all: typeof count === "number", givensInTurn, seed: String(seed ?? ""), sums: sums ?? "" };
}
