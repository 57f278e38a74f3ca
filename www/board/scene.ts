// What a board shows. A view builds a scene; the board draws it and tells it to screen readers.

import type { Kind } from "gridlab";
import type { PuzzleFacts } from "gridlab/shell";

/** A cell's background, from faint to strong; `bad` and `good` say how something came out. */
export type Fill = "related" | "same" | "lit" | "focus" | "bad" | "good";

interface Look {
  fill?: Fill;
  /** A frame: the shape that goes with a fill, so that no meaning rests on colour. */
  frame?: "solid" | "dashed" | "bad";
  /** Marked by a corner wedge and a ring. */
  clash?: boolean;
  /** Added to what a screen reader says. */
  says?: string;
}

export interface CellLook extends Look {
  digit?: number | null;
  given?: boolean;
  /** Small digits, shown while the cell is empty. */
  candidates?: readonly number[];
  /** Small digits that are struck through. */
  struck?: readonly number[];
  /** Small digits that are ringed. */
  ringed?: readonly number[];
  /** From 0 to 1, for a heat map. */
  heat?: number;
}

export interface SumLook extends Look {
  sum: number | null;
  /** A second, smaller line, such as what the column still needs. */
  note?: string;
}

export interface Scene {
  kind: Kind;
  rows: number;
  columns: number;
  cells: CellLook[];
  /** One for each column of a Tenner Grid. */
  sums: SumLook[] | null;
  /** Numbers the rows and columns, for views whose sentences name cells. */
  coordinates?: boolean;
  /** What a screen reader calls the small digits: "notes" by default. */
  candidatesName?: string;
}

/** A puzzle's givens and sums, and in its blanks the digits of `filled` (digits and dots), if any. */
export function sceneOf({ kind, rows, columns, givens, sums }: PuzzleFacts, filled?: string | null): Scene {
  const cells = givens.map((given, cell): CellLook => {
    if (given !== null) return { digit: given, given: true };
    const digit = Number(filled?.[cell]);
    return Number.isNaN(digit) ? {} : { digit };
  });
  return { kind, rows, columns, cells, sums: sums?.map((sum) => ({ sum })) ?? null };
}

function sentence(place: string, parts: (string | false | undefined)[]): string {
  return `${place}: ${parts.filter(Boolean).join(", ")}`;
}

export function describeCell(scene: Scene, cell: number): string {
  const { digit = null, given, candidates = [], struck = [], clash, says } = scene.cells[cell] ?? {};
  const place = `Row ${Math.floor(cell / scene.columns) + 1}, column ${(cell % scene.columns) + 1}`;
  return sentence(place, [
    String(digit ?? "empty"),
    given && "given",
    digit === null && candidates.length > 0 && `${scene.candidatesName ?? "notes"} ${candidates.join(" ")}`,
    struck.length > 0 && `removed ${struck.join(" ")}`,
    clash && "clashes",
    says,
  ]);
}

export function describeSum({ sum, clash, says }: SumLook, column: number): string {
  return sentence(`Sum of column ${column + 1}`, [String(sum ?? "empty"), clash && "clashes", says]);
}
