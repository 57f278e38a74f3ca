import type { Scene } from "./scene.ts";

/** Where things are on a board, in cell widths. */
export interface Geometry {
  width: number;
  height: number;
  /** The margin above and left of the grid. */
  origin: number;
  sumsTop: number;
  sumsHeight: number;
}

// Room for the outer line.
const EDGE = 0.04;

export function geometryOf({ rows, columns, sums, coordinates }: Scene): Geometry {
  const origin = coordinates ? 0.42 : EDGE;
  const sumsTop = origin + rows + (sums ? 0.16 : 0);
  const sumsHeight = sums ? (sums.some(({ note }) => note !== undefined) ? 1.2 : 0.86) : 0;
  return { width: origin + columns + EDGE, height: sumsTop + sumsHeight + EDGE, origin, sumsTop, sumsHeight };
}
