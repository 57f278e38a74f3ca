import { _measures, type Measure, type NamedMeasure } from "gridlab";

/** What stands in a cell that has no figure. */
export const NO_FIGURE = "–";

let all: NamedMeasure[] | undefined;

/** The core's list, in the order of the table's columns. */
export function measures(): NamedMeasure[] {
  all ??= _measures();
  return all;
}

export function titleOf(measure: Measure): string {
  return measures().find((each) => each.measure === measure)?.title ?? measure;
}
