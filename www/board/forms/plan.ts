// Where the nodes of a graph go.

import type { Point } from "../pen.ts";

export type Size = readonly [width: number, height: number];

/** Nodes, and the lines between them. */
export interface Network {
  sizes: Size[];
  lines: (readonly [number, number])[];
}

/** The nodes' centres in a frame of `ASPECT`. */
export interface Plan {
  width: number;
  centres: Point[];
}

/** Every graph has the same frame, so that nothing moves on the page when its layout arrives. */
export const ASPECT = 4 / 3;
/** A narrower frame would make the writing of a small graph absurd. */
export const LEAST_WIDTH = 26;

/** In declared order, as one reads. */
export function inRows(sizes: Size[]): Plan {
  const pitch = (axis: 0 | 1): number => Math.max(...sizes.map((size) => size[axis])) + 1;
  const columns = Math.ceil(Math.sqrt((sizes.length * ASPECT * pitch(1)) / pitch(0)));
  const rows = Math.ceil(sizes.length / columns);
  const width = Math.max(LEAST_WIDTH, columns * pitch(0), rows * pitch(1) * ASPECT);
  const centre = (node: number): Point => [
    (((node % columns) + 0.5) * width) / columns,
    ((Math.floor(node / columns) + 0.5) * width) / ASPECT / rows,
  ];
  return { width, centres: sizes.map((_, node) => centre(node)) };
}
