// Between the options that every view shares and the same in an experiment's settings.

import type { CompareSettings, Run, SumTest } from "gridlab";
import { _optionMenus } from "gridlab/shell";
import type { Choices } from "../ui/SearchOptions.tsx";

type Shared = Pick<CompareSettings, "all" | "givensInTurn" | "seed" | "sums">;

const USUAL_SUMS = "full";

/** A link may name a way that does not exist. */
export function sumTestOf(text: string): SumTest | undefined {
  const name = text.trim().toLowerCase() || USUAL_SUMS;
  return _optionMenus().sums.some((choice) => choice.name === name) ? (name as SumTest) : undefined;
}

export function settingsOf({ all, givensInTurn, seed, sums }: Choices): Shared {
  return { all, givensInTurn, seed, sums: sumTestOf(sums) ?? USUAL_SUMS };
}

export function choicesIn({ all, givensInTurn, seed, sums, models }: CompareSettings): Choices {
  return { all, givensInTurn, seed, sums: sums === USUAL_SUMS ? "" : sums, model: models[0] ?? "binary" };
}

/** Those under which a run was made. */
export function choicesBehind({ model, count, givensInTurn = false, seed, sums }: Run): Choices {
  return { model, all: typeof count === "number", givensInTurn, seed: String(seed ?? ""), sums: sums ?? "" };
}
