// Forces know nothing of crossings, or of a line that passes behind a node and so seems to end there.
// This moves one node at a time to be rid of them. It is seeded, and its work is counted, not timed.

import { ASPECT, MARGIN, type Network, type Plan } from "./plan.ts";

const MOVES_A_NODE = 900;
/** The most comparisons of a line or node with another. */
const MOST_WORK = 12_000_000;
/** What each fault costs. */
const CROSSING = 1;
const LINE_BEHIND = 9;
const CROWDING = 0.7;
const LENGTH = 0.004;
/** The distance below which nodes are crowded, and a line too short for an arrow. */
const ROOMY = 2.2;

interface Node {
  x: number;
  y: number;
  /** Half its width, and half its height. */
  across: number;
  down: number;
  lines: Line[];
}

interface Line {
  from: Node;
  to: Node;
}

/** Which side of a line a point is on, times the line's length and the distance from it. */
function side({ from, to }: Line, { x, y }: Node): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

function cross(one: Line, other: Line): boolean {
  return side(one, other.from) * side(one, other.to) < 0 && side(other, one.from) * side(other, one.to) < 0;
}

function isBehind(line: Line, node: Node): boolean {
  const { from, to } = line;
  const across = node.across + MARGIN;
  const down = node.down + MARGIN;
  const run = Math.abs(to.x - from.x);
  const rise = Math.abs(to.y - from.y);
  return (
    node !== from &&
    node !== to &&
    Math.abs(from.x + to.x - 2 * node.x) < run + 2 * across &&
    Math.abs(from.y + to.y - 2 * node.y) < rise + 2 * down &&
    Math.abs(side(line, node)) < across * rise + down * run
  );
}

function gapBetween(one: Node, other: Node): number {
  return Math.max(
    Math.abs(one.x - other.x) - one.across - other.across,
    Math.abs(one.y - other.y) - one.down - other.down,
  );
}

/** The faults in which a node has a part. */
function costOf(node: Node, nodes: Node[], lines: Line[], width: number): number {
  const toFrame = Math.min(
    Math.min(node.x, width - node.x) - node.across,
    Math.min(node.y, width / ASPECT - node.y) - node.down,
  );
  if (toFrame < MARGIN) return Number.POSITIVE_INFINITY;
  let cost = 0;
  for (const other of nodes) {
    const gap = other === node ? ROOMY : gapBetween(node, other);
    if (gap < MARGIN) return Number.POSITIVE_INFINITY;
    if (gap < ROOMY) cost += CROWDING * (ROOMY - gap) ** 2;
  }
  for (const line of lines) if (isBehind(line, node)) cost += LINE_BEHIND;
  for (const line of node.lines) {
    const { from, to } = line;
    cost += LENGTH * ((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
    cost += 4 * CROWDING * Math.max(0, ROOMY - gapBetween(from, to)) ** 2;
    for (const other of lines) if (cross(line, other)) cost += CROSSING;
    for (const other of nodes) if (isBehind(line, other)) cost += LINE_BEHIND;
  }
  return cost;
}

/** Yields every few moves. Early moves are long, and may make matters worse. */
export function* untangled(network: Network, { width, centres }: Plan): Generator<void, Plan> {
  const nodes = network.sizes.map(([wide, tall], index): Node => {
    const [x, y] = centres[index] ?? [0, 0];
    return { x, y, across: wide / 2, down: tall / 2, lines: [] };
  });
  const lines = network.lines.flatMap(([one, other]) => {
    const [from, to] = [nodes[one], nodes[other]];
    return from && to ? [{ from, to }] : [];
  });
  for (const line of lines) for (const end of [line.from, line.to]) end.lines.push(line);

  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  };
  const workAMove = (nodes.length + lines.length) * (1 + (2 * lines.length) / nodes.length);
  const moves = lines.length > 0 ? Math.min(MOVES_A_NODE * nodes.length, MOST_WORK / workAMove) : 0;
  // Heat that there is no time to cool would only spoil what the forces found.
  const firstHeat = (4 * moves) / (MOVES_A_NODE * nodes.length);
  for (let move = 0; move < moves; move++) {
    const left = 1 - move / moves;
    const [node, partner] = [nodes[move % nodes.length], nodes[Math.floor(random() * nodes.length * 4)]];
    if (!node) break;
    const moved = partner && partner !== node ? [node, partner] : [node];
    const cost = (): number => moved.reduce((sum, one) => sum + costOf(one, nodes, lines, width), 0);
    const [before, places] = [cost(), moved.map(({ x, y }) => ({ x, y }))];
    if (moved.length > 1) {
      for (const [index, one] of moved.entries()) Object.assign(one, places[1 - index]);
    } else {
      const reach = 1 + 30 * left * random() ** 2;
      node.x += (random() - 0.5) * reach;
      node.y += (random() - 0.5) * reach;
    }
    if (cost() - before > -firstHeat * left ** 2 * Math.log(random())) {
      for (const [index, one] of moved.entries()) Object.assign(one, places[index]);
    }
    if (move % 16 === 0) yield;
  }
  return { width, centres: nodes.map(({ x, y }) => [x, y]) };
}
