// d3-force finds a graph's shape. That shape is then packed tightly, so that the writing can be large.

import {
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from "d3-force";
import type { Point } from "../pen.ts";
import { cropped, inRows, type Network, type Plan } from "./plan.ts";
import { untangled } from "./untangle.ts";

const TICKS = 150;
const SLICE_MS = 10;

/** Yields after each tick. */
function* shapeOf({ sizes, lines }: Network): Generator<void, Point[]> {
  const nodes = sizes.map((): SimulationNodeDatum => ({}));
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / TICKS))
    .force("lines", forceLink(lines.map(([source, target]) => ({ source, target }))))
    .force("apart", forceManyBody().strength(-80))
    .force("x", forceX().strength(0.04))
    .force("y", forceY().strength(0.06));
  for (let tick = 0; tick < TICKS; tick++) {
    simulation.tick();
    yield;
  }
  return nodes.map(({ x = 0, y = 0 }) => [x, y]);
}

/** Runs work to its end, and lets the page answer in between. */
async function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  for (let since = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
}

export async function layOut(network: Network): Promise<Plan> {
  const { sizes, lines } = network;
  const gap = Math.min(4.5, 1.4 + lines.length / sizes.length);
  const packed = inRows(sizes, gap, await inSlices(shapeOf(network)));
  return cropped(sizes, await inSlices(untangled(network, packed)));
}
