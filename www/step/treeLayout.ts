// The tree grows to the right, a column for each chosen cell. The current path runs straight along
// the top; under each of its nodes hang the siblings that have failed, then those still to try.

import type { TreeBranch, TreeLevel } from "gridlab";
import { thousands } from "../ui/text.ts";

export const HEIGHT = 248;
export const RADIUS = 9;
/** From a node's centre to its subtree's size. */
export const LABEL_OFFSET = 27;
export const ROOT = { x: 12, y: 33 };
const ROW = 20;
const COLUMN = 40;
const CHARACTER = 7;
const STUB = 17;

export interface Column {
  cell: number;
  x: number;
  /** A value that is still to try has no branch. */
  nodes: { value: number; y: number; branch?: TreeBranch }[];
}

export interface Layout {
  columns: Column[];
  /** The edges off the current path, as SVG path data. */
  edges: string;
  /** Where the current path ends. */
  tip: number;
  width: number;
}

export function layOut(levels: TreeLevel[]): Layout {
  const layout: Layout = { columns: [], edges: "", tip: ROOT.x, width: ROOT.x + COLUMN };
  for (const { cell, branches, untried } of levels) {
    const x = layout.width;
    let row = 0;
    const below = (): number => ROOT.y + ++row * ROW;
    const nodes = [
      ...branches.map((branch) => ({ value: branch.value, y: branch.failed ? below() : ROOT.y, branch })),
      ...untried.map((value) => ({ value, y: below() })),
    ];
    for (const { y } of nodes) layout.edges += `M${layout.tip} ${ROOT.y}H${x - STUB}V${y}H${x}`;
    if (branches.some(({ failed }) => !failed)) layout.tip = x;
    const label = Math.max(0, ...branches.map(({ failed }) => (failed ? thousands(failed.size).length : 0)));
    layout.width += label > 0 ? LABEL_OFFSET + label * CHARACTER + STUB + 5 : COLUMN;
    layout.columns.push({ cell, x, nodes });
  }
  return layout;
}
