// A board being edited is kept as its one-line form, in which sums may be left empty.
// Its places are the cells by their numbers, and after them the sums.

import type { Sketch } from "gridlab";

type Contents = readonly (number | null)[];

function written(givens: Contents, sums: Contents): string {
  const cells = givens.map((given) => given ?? ".").join("");
  return sums.length > 0 ? `${cells}:${sums.join(",")}` : cells;
}

function blanks(count: number): Contents {
  return Array(count).fill(null);
}

export function contentsOf({ givens, sums }: Sketch): Contents {
  return [...givens, ...sums];
}

export function withPlace(sketch: Sketch, place: number, value: number | null): string {
  const contents = contentsOf(sketch).with(place, value);
  return written(contents.slice(0, sketch.givens.length), contents.slice(sketch.givens.length));
}

/** Rows come and go at the bottom. */
export function withRows({ givens, sums, columns }: Sketch, rows: number): string {
  return written(
    blanks(rows * columns).map((_, cell) => givens[cell] ?? null),
    sums,
  );
}

export function cleared({ givens, sums }: Sketch): string {
  return written(blanks(givens.length), blanks(sums.length));
}
