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
const LEAST_WIDTH = 22;
const MOST_SPREAD = 1.5;
/** The least distance from a node to the frame, and to another node. */
export const MARGIN = 0.5;

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** The same nodes in the smallest frame that holds them, and spread out to its edges. */
export function cropped(sizes: Size[], { centres }: Plan): Plan {
  const extent = (axis: 0 | 1): { low: number; length: number } => {
    const edges = (side: number): number[] =>
      centres.map((centre, node) => centre[axis] + side * ((sizes[node]?.[axis] ?? 0) / 2 + MARGIN));
    const low = Math.min(...edges(-1));
    return { low, length: Math.max(...edges(1)) - low };
  };
  const [across, down] = [extent(0), extent(1)];
  const width = Math.max(LEAST_WIDTH, across.length, down.length * ASPECT);
  const placed = (position: number, { low, length }: typeof across, whole: number): number =>
    whole / 2 + (position - low - length / 2) * Math.min(MOST_SPREAD, whole / length);
  return {
    width,
    centres: centres.map(([x, y]) => [placed(x, across, width), placed(y, down, width / ASPECT)]),
  };
}

/** Packs the nodes in rows, `gap` apart or more: near the points given, or else in declared order. */
export function inRows(sizes: Size[], gap = 1, near: Point[] = []): Plan {
  const nodes = sizes.map(([width, height], index) => {
    const [x, y] = near[index] ?? [index, index];
    return { index, x, y, width: width + gap, height: height + gap };
  });
  nodes.sort((one, other) => one.y - other.y);
  const area = total(nodes.map(({ width, height }) => width * height));
  const widest = Math.max(...nodes.map(({ width }) => width));
  for (let width = Math.max(LEAST_WIDTH, widest, Math.sqrt(area * ASPECT)); ; width *= 1.02) {
    const rows: { nodes: typeof nodes; width: number; height: number }[] = [];
    for (const node of nodes) {
      const row = rows.at(-1);
      if (row && row.width + node.width <= width) {
        row.nodes.push(node);
        row.width += node.width;
        row.height = Math.max(row.height, node.height);
      } else {
        rows.push({ nodes: [node], width: node.width, height: node.height });
      }
    }
    const stretch = width / ASPECT / total(rows.map(({ height }) => height));
    if (stretch < 1) continue;

    const centres: Point[] = [];
    let top = 0;
    for (const row of rows) {
      let left = (width - row.width) / 2;
      for (const node of row.nodes.sort((one, other) => one.x - other.x)) {
        centres[node.index] = [left + node.width / 2, top + (row.height * stretch) / 2];
        left += node.width;
      }
      top += row.height * stretch;
    }
    return { width, centres };
  }
}
