// Lays a network out with d3-force, from several seeded starts, and keeps what reads best.

import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from "d3-force";
import type { Point } from "../pen.ts";
import { ASPECT, LEAST_WIDTH, type Network, type Plan, type Size } from "./plan.ts";

const TICKS = 120;
const SLICE_MS = 10;
/** Between two nodes, and between two that need room for a line. */
const GAP = 0.8;
const LINE_GAP = 1.9;
const MARGIN = 0.6;
/** Up to so many nodes and lines, layouts are compared. */
const MOST_COMPARED = 160;
const STARTS = 10;
const TURNS = 12;

interface Node extends SimulationNodeDatum {
  radius: number;
}

/** A pause that lets the page answer, if a slice of time is used up. */
function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  };
}

async function settled(
  { sizes, lines }: Network,
  start: number,
  pause: () => Promise<void>,
): Promise<Point[]> {
  const reach = 3 * Math.sqrt(sizes.length);
  // The first start is a circle in declared order. The others visit that circle in longer strides.
  const stride = start === 0 ? (2 * Math.PI) / sizes.length : start * 2.4;
  const nodes = sizes.map(([width, height], node): Node => {
    const angle = node * stride + (start > 0 ? node * node * 0.37 : 0);
    return { radius: (width + height) / 4 + 1, x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
  const links = lines.map(([source, target]) => ({ source, target }));
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / TICKS))
    .force("lines", forceLink(links).distance(6))
    .force("apart", forceManyBody().strength(-6))
    .force("x", forceX().strength(0.05))
    .force("y", forceY().strength(0.05));
  for (let tick = 0; tick < TICKS; tick++) {
    // Until the graph has untangled itself, nodes may pass through one another.
    if (tick === TICKS / 3)
      simulation.force("collide", forceCollide<Node>(({ radius }) => radius).iterations(3));
    simulation.tick();
    await pause();
  }
  return nodes.map(({ x = 0, y = 0 }) => [x, y]);
}

/** The points, turned and stretched to fill the smallest frame in which no two nodes meet. */
function framed({ sizes, lines }: Network, points: Point[], angle: number): Plan {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [xs, ys] = [points.map(([x, y]) => x * cos - y * sin), points.map(([x, y]) => x * sin + y * cos)];
  const shares = (lengths: number[]): number[] => {
    const [low, high] = [Math.min(...lengths), Math.max(...lengths)];
    return lengths.map((length) => (high - low < 1 ? 0.5 : (length - low) / (high - low)));
  };
  const [across, down] = [shares(xs), shares(ys)];
  const centresIn = (width: number): Point[] =>
    sizes.map(([wide, tall], node) => [
      MARGIN + wide / 2 + (across[node] ?? 0) * (width - wide - 2 * MARGIN),
      MARGIN + tall / 2 + (down[node] ?? 0) * (width / ASPECT - tall - 2 * MARGIN),
    ]);
  const isRoomy = (centres: Point[]): boolean => {
    const areApart = (one: number, other: number, gap: number): boolean =>
      ([0, 1] as const).some((axis) => {
        const distance = Math.abs((centres[one]?.[axis] ?? 0) - (centres[other]?.[axis] ?? 0));
        return distance >= ((sizes[one]?.[axis] ?? 0) + (sizes[other]?.[axis] ?? 0)) / 2 + gap;
      });
    return (
      lines.every(([one, other]) => areApart(one, other, LINE_GAP)) &&
      centres.every((_, one) => centres.every((_, other) => other >= one || areApart(one, other, GAP)))
    );
  };
  const area = sizes.reduce((total, [wide, tall]) => total + (wide + GAP) * (tall + GAP), 0);
  let width = Math.max(LEAST_WIDTH, Math.sqrt(area * ASPECT));
  for (let tries = 0; tries < 40 && !isRoomy(centresIn(width)); tries++) width *= 1.04;
  return { width, centres: centresIn(width) };
}

function cross([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  const turn = (from: Point, to: Point, [x, y]: Point): number =>
    (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

function diagonals([x, y]: Point, [width, height]: Size): [Point, Point][] {
  const [across, down] = [(width + GAP) / 2, (height + GAP) / 2];
  return [down, -down].map((rise) => [
    [x - across, y - rise],
    [x + across, y + rise],
  ]);
}

/** Small writing is bad, and so are crossings. Worst is a line behind a node, which seems to end there. */
function badness({ sizes, lines }: Network, { width, centres }: Plan): number {
  const at = (node: number): Point => centres[node] ?? [0, 0];
  const segments = lines.map(([from, to]): [Point, Point] => [at(from), at(to)]);
  const nodes = sizes.map((size, node) => diagonals(at(node), size));
  let faults = 0;
  for (const [line, segment] of segments.entries()) {
    faults += segments.slice(0, line).filter((other) => cross(segment, other)).length;
    const isInTheWay = (both: [Point, Point][], node: number): boolean =>
      !lines[line]?.includes(node) && both.some((diagonal) => cross(segment, diagonal));
    faults += 4 * nodes.filter(isInTheWay).length;
  }
  return width * (1 + faults / (lines.length + 10));
}

export async function layOut(network: Network): Promise<Plan> {
  const pause = pacer();
  let best = framed(network, await settled(network, 0, pause), 0);
  if (network.sizes.length + network.lines.length > MOST_COMPARED) return best;
  let least = badness(network, best);
  for (let start = 0; start < STARTS; start++) {
    const points = await settled(network, start, pause);
    for (let turn = 0; turn < TURNS; turn++) {
      const plan = framed(network, points, (Math.PI * turn) / TURNS);
      const bad = badness(network, plan);
      if (bad < least) [best, least] = [plan, bad];
      await pause();
    }
  }
  return best;
}
