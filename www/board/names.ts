// Between the search's numbers and the problem's own words.

import type { LabelledValues, PuzzleFacts } from "gridlab/shell";

/** The part of a problem's facts, or of a scene, that names its variables and their values. */
export type Vocabulary = Pick<PuzzleFacts, "names" | "valueSets" | "valueSetOf">;

export function valueSetOf({ valueSets, valueSetOf }: Vocabulary, variable: number): LabelledValues {
  return valueSets[valueSetOf[variable] ?? 0] ?? { values: [], labels: [] };
}

/** The values that a variable is declared with. */
export function domainOf(vocabulary: Vocabulary, variable: number): number[] {
  return valueSetOf(vocabulary, variable).values;
}

/** Such as "red". */
export function labelOf(vocabulary: Vocabulary, variable: number, value: number): string {
  const { values, labels } = valueSetOf(vocabulary, variable);
  return labels[values.indexOf(value)] ?? String(value);
}

/** The search's numbers for a value of each variable as people write it, such as a run's `values`. */
export function valuesOf(
  vocabulary: Vocabulary,
  written: readonly (string | number | null)[] | null | undefined,
): (number | null)[] {
  return vocabulary.names.map((_, variable) => {
    const { values, labels } = valueSetOf(vocabulary, variable);
    const label = written?.[variable] ?? null;
    return label === null ? null : (values[labels.indexOf(String(label))] ?? null);
  });
}

/** Some of a variable's values, with each run of three or more numbers as its ends around `dash`. */
export function inRuns(
  vocabulary: Vocabulary,
  variable: number,
  values: readonly number[],
  dash: string,
): string[] {
  const runs: string[][] = [];
  for (const label of values.map((value) => labelOf(vocabulary, variable, value))) {
    const run = runs.at(-1);
    if (run && Number(run.at(-1)) + 1 === Number(label)) run.push(label);
    else runs.push([label]);
  }
  return runs.flatMap((run) => (run.length < 3 ? run : `${run[0]}${dash}${run.at(-1)}`));
}
