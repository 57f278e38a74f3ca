// The tree grows to the right, a column for each chosen cell and a row for each digit, so that a
// node never moves while it exists.

import type { TreeLevel } from "gridlab";
import { thousands } from "../ui/text.ts";

export const HEIGHT = 232;
export const RADIUS = 9;
const TOP = 33;
const ROW = 20.5;
const COLUMN = 38;
/** From a node's centre to its subtree's size. */
export const LABEL_OFFSET = 27;
const CHARACTER = 7;
const STUB = 15;

export const ROOT = { x: 12, y: TOP + 4.5 * ROW };

export interface Column extends TreeLevel {
  x: number;
  /** The edges from the level before: to all its nodes, and to the one on the current path. */
  edges: string;
  path: string;
}

export const rowOf = (value: number): number => TOP + value * ROW;

/** The columns, and the place where the current path ends. */
export function layOut(levels: TreeLevel[]): { columns: Column[]; tip: typeof ROOT; width: number } {
  let tip = ROOT;
  let x = ROOT.x + COLUMN;
  const columns = levels.map((level) => {
    const [left, from] = [x, tip];
    const edge = (value: number): string => `M${from.x} ${from.y}H${left - STUB}V${rowOf(value)}H${left}`;
    const open = level.branches.find(({ failed }) => !failed);
    const edges = [...level.branches.map(({ value }) => value), ...level.untried].map(edge).join("");
    const label = Math.max(
      0,
      ...level.branches.map(({ failed }) => (failed ? thousands(failed.size).length : 0)),
    );
    if (open) tip = { x, y: rowOf(open.value) };
    x += label > 0 ? LABEL_OFFSET + label * CHARACTER + STUB + 5 : COLUMN;
    return { ...level, x: left, edges, path: open ? edge(open.value) : "" };
  });
  return { columns, tip, width: x };
}
