// The tree grows to the right, a column for each chosen cell. The current path runs straight along
// the top; under each of its nodes hang the siblings that have failed, then those still to try.

import type { TreeBranch, TreeLevel } from "gridlab";
import { thousands } from "../ui/text.ts";

export const HEIGHT = 262;
export const RADIUS = 9;
/** From a node's right edge to its subtree's size. */
export const LABEL_OFFSET = 18;
export const ROOT = { x: 12, y: 47 };
const ROW = 20;
const GAP = 22;
const CHARACTER = 7;
const STUB = 8;
/** The most nodes that fit under the path. */
const ROWS = 10;
const LONGEST_LABEL = 12;

export interface Column {
  cell: number;
  name: string;
  x: number;
  /** Half the width of its nodes. */
  reach: number;
  /** A value that is still to try has no branch. */
  nodes: { label: string; y: number; branch?: TreeBranch }[];
}

export interface Layout {
  columns: Column[];
  /** The edges off the current path, as SVG path data. */
  edges: string;
  /** Where the current path ends. */
  tip: number;
  width: number;
}

const widthOf = (texts: string[]): number => CHARACTER * Math.max(0, ...texts.map(({ length }) => length));
const shortened = (text: string): string =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;

/** As many values as there are rows left, the last of which counts the rest. */
function within(rows: number, values: string[]): string[] {
  const named = Math.max(0, rows - 1);
  return values.length <= rows ? values : [...values.slice(0, named), `+${values.length - named}`];
}

export function layOut(levels: TreeLevel[]): Layout {
  const layout: Layout = { columns: [], edges: "", tip: ROOT.x, width: ROOT.x + RADIUS + GAP };
  for (const { cell, name, branches, untried } of levels) {
    const sizes = branches.flatMap(({ failed }) => (failed ? [thousands(failed.size)] : []));
    let row = 0;
    const below = (): number => ROOT.y + ++row * ROW;
    const nodes = [
      ...branches.map((branch) => ({
        label: shortened(branch.label),
        y: branch.failed ? below() : ROOT.y,
        branch,
      })),
      ...within(ROWS - sizes.length, untried).map((label) => ({ label: shortened(label), y: below() })),
    ];
    const labels = widthOf(nodes.map(({ label }) => label));
    const reach = labels > CHARACTER ? labels / 2 + 5 : RADIUS;
    // A name may hang over into the gaps.
    const margin = Math.max(reach, (widthOf([shortened(name)]) - GAP) / 2 + 3);
    const x = layout.width + margin;
    for (const { y } of nodes) layout.edges += `M${layout.tip} ${ROOT.y}H${x - reach - STUB}V${y}H${x}`;
    if (sizes.length < branches.length) layout.tip = x;
    const folded = sizes.length > 0 ? reach + LABEL_OFFSET + widthOf(sizes) - STUB : 0;
    layout.width = x + Math.max(margin, folded) + GAP;
    layout.columns.push({ cell, name: shortened(name), x, reach, nodes });
  }
  return layout;
}
