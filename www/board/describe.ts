// What a screen reader says of each place.

import type { Figure } from "./forms/types.ts";
import { inRuns, labelOf } from "./names.ts";
import type { Scene, SumLook } from "./scene.ts";

/** Longer lists of values are told as ranges. */
const MOST_TOLD = 10;

function sentence(place: string, parts: (string | false | undefined)[]): string {
  return `${place}: ${parts.filter(Boolean).join(", ")}`;
}

function describeCell(scene: Scene, figure: Figure, cell: number): string {
  const { columns, names, candidatesName = "notes" } = scene;
  const { digit = null, given, candidates = [], struck = [], clash, says } = scene.cells[cell] ?? {};
  const label = (value: number): string => labelOf(scene, cell, value);
  const list = (values: readonly number[]): string =>
    values.length > MOST_TOLD ? inRuns(scene, cell, values, " to ").join(", ") : values.map(label).join(" ");
  const place = columns
    ? `Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`
    : names[cell];
  return sentence(place ?? "", [
    digit === null ? "empty" : label(digit),
    given && "given",
    digit === null && candidates.length > 0 && `${candidatesName} ${list(candidates)}`,
    struck.length > 0 && `removed ${list(struck)}`,
    clash && "clashes",
    says,
    ...(figure.surroundings?.(cell) ?? []),
  ]);
}

function describeSum({ sum, clash, says }: SumLook, column: number): string {
  return sentence(`Sum of column ${column + 1}`, [String(sum ?? "empty"), clash && "clashes", says]);
}

export function describePlaces(scene: Scene, figure: Figure): string[] {
  return [
    ...scene.cells.map((_, cell) => describeCell(scene, figure, cell)),
    ...(scene.sums?.map(describeSum) ?? []),
  ];
}
