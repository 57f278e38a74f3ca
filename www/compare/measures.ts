import { _measures, type Measure, type NamedMeasure } from "gridlab";

/** What stands in a cell that has no figure. */
export const NO_FIGURE = "–";

let all: NamedMeasure[] | undefined;

/** The core's list, in the order of the table's columns. */
export function measures(): NamedMeasure[] {
  all ??= _measures();
  return all;
}

export function namesOf(measure: Measure): NamedMeasure {
  const named = measures().find((each) => each.measure === measure);
  if (!named) throw new Error(`There is no measure “${measure}”.`);
  return named;
}
