// A constraint graph: a card for each variable, and a line or a box for each constraint. A unit is an em.

import type { Tie } from "gridlab/shell";
import { type Box, boxAround, centreOf, type Pen, type Point, shortened, widthOfText } from "../pen.ts";
import type { ConstraintInFocus, Scene } from "../scene.ts";
import { cardSize, drawCard } from "./card.ts";
import { abridged, perPicture } from "./marks.ts";
import { ASPECT, inRows, type Network, type Size } from "./plan.ts";
import { byForces } from "./planner.ts";
import type { Figure } from "./types.ts";

/** A larger graph stands in rows, and shows only the constraint at work. */
const MOST_NODES = 500;
/** With no more constraints than this, there is room to write out those on two variables. */
const MOST_WRITTEN = 12;
/** With more, boxes are blank. */
const MOST_LABELLED = 60;
const LABEL_SIZE = 0.8;
const LINE_LENGTH = 18;

/** A constraint as it is drawn. Without a node, it is a line between its two variables. */
interface DrawnTie extends Tie {
  node: number | undefined;
  text: string[];
}

/** Up to two lines, parted at a space near the middle. */
function wrapped(whole: string): string[] {
  const text = shortened(whole.replaceAll(" * ", "·"), 2 * LINE_LENGTH);
  if (text.length <= LINE_LENGTH) return [text];
  const offCentre = ({ index }: RegExpExecArray): number => Math.abs(index - text.length / 2);
  const nearest = (pattern: RegExp): RegExpExecArray | undefined =>
    [...text.matchAll(pattern)].sort((one, other) => offCentre(one) - offCentre(other))[0];
  const joint = nearest(/ (?=or |and |in |not in |[=≠<≤>≥] )/g);
  const space = joint && offCentre(joint) < LINE_LENGTH / 3 ? joint : nearest(/ /g);
  return space ? [text.slice(0, space.index), text.slice(space.index + 1)] : [text];
}

function labelSize(text: string[]): Size {
  if (text.length === 0) return [1, 1];
  return [Math.max(...text.map(widthOfText)) * LABEL_SIZE + 0.7, text.length * LABEL_SIZE * 1.25 + 0.4];
}

const networkOf = perPicture((picture: { ties: Tie[] | null }, scene: Scene) => {
  const all = picture.ties ?? [];
  const cards = scene.names.map((_, variable) => cardSize(scene, variable));
  const network: Network = { sizes: [...cards], lines: [] };
  const ties = all.map((tie): DrawnTie => {
    const [first = 0, second = 0] = tie.variables;
    if (tie.variables.length === 2 && (tie.symbol || all.length > MOST_WRITTEN)) {
      network.lines.push([first, second]);
      return { ...tie, node: undefined, text: [] };
    }
    const text = all.length > MOST_LABELLED ? [] : wrapped(tie.symbol ?? tie.name);
    const node = network.sizes.push(labelSize(text)) - 1;
    for (const variable of tie.variables) network.lines.push([variable, node]);
    return { ...tie, node, text };
  });
  const told = cards.map((): string[] => []);
  for (const { variables, name } of all) for (const variable of variables) told[variable]?.push(name);
  const rows = picture.ties && network.sizes.length <= MOST_NODES ? undefined : inRows(cards);
  return { network, key: JSON.stringify(network), rows, ties: rows ? [] : ties, told: told.map(abridged) };
});

/** Where a line from `from` enters a box, aimed at its centre. */
function entry(from: Point, box: Box): Point {
  const [x, y] = centreOf(box);
  const share = Math.min(
    1,
    (box.width / 2 + 0.1) / Math.abs(from[0] - x),
    (box.height / 2 + 0.1) / Math.abs(from[1] - y),
  );
  return [x + (from[0] - x) * share, y + (from[1] - y) * share];
}

/** The middle of what shows of the line between two boxes. */
function between(one: Box, other: Box): Point {
  const [start, end] = [entry(centreOf(other), one), entry(centreOf(one), other)];
  return [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
}

function drawLabel(pen: Pen, box: Box, text: string[], isAtWork: boolean): void {
  const { sumCell, lit, small, given, accent } = pen.palette;
  const weight = pen.snap(isAtWork ? 0.15 : 0.05, 1);
  pen.box(box, { fill: isAtWork ? lit : sumCell, stroke: isAtWork ? accent : small, weight });
  const [x, y] = centreOf(box);
  for (const [row, line] of text.entries()) {
    const centre: Point = [x, y + (row - (text.length - 1) / 2) * LABEL_SIZE * 1.25];
    pen.text(line, centre, { size: LABEL_SIZE, weight: 500, colour: given });
  }
}

/** The constraint itself, or else the smallest that covers it, as an `alldiff` covers its pairs. */
function tieAtWork(ties: DrawnTie[], { variables, label }: ConstraintInFocus): DrawnTie | undefined {
  const covering = ties.filter((tie) => variables.every((variable) => tie.variables.includes(variable)));
  const alike = (tie: DrawnTie): boolean => tie.variables.length === variables.length;
  const isAllDifferent = (tie: DrawnTie): boolean => tie.symbol === "alldiff";
  return (
    covering.find(({ name }) => name === label) ??
    (label?.includes("≠") ? covering.find(isAllDifferent) : undefined) ??
    covering.find(alike) ??
    covering.find(isAllDifferent)
  );
}

function drawFocus(
  pen: Pen,
  focus: ConstraintInFocus,
  hub: Box | undefined,
  boxOf: (node: number) => Box,
): void {
  const { accent } = pen.palette;
  const weight = pen.snap(0.22, 2);
  const [first = 0, ...others] = focus.arc ?? focus.variables;
  const middle = hub ?? boxOf(first);
  for (const variable of hub ? [first, ...others] : others) {
    const box = boxOf(variable);
    const [start, end] = [entry(centreOf(box), middle), entry(centreOf(middle), box)];
    if (variable === focus.arc?.[1]) pen.arrow(start, end, weight, accent);
    else pen.lines([[centreOf(middle), centreOf(box)]], { stroke: accent, weight });
  }
}

export function graphFigure(scene: Scene, picture: { ties: Tie[] | null }): Figure {
  const { cells, focus } = scene;
  const { network, key, rows, ties, told } = networkOf(picture, scene);
  const plan = rows ?? byForces(key, network);
  const { width, centres } = plan instanceof Promise ? inRows(network.sizes) : plan;
  const height = width / ASPECT;
  const boxOf = (node: number): Box => boxAround(centres[node] ?? [0, 0], ...(network.sizes[node] ?? [0, 0]));

  /** The view's own variable stays readable in a graph where the others are not. */
  function drawMagnified(pen: Pen, variable: number): void {
    const em = 1.8 / pen.legibility(1);
    const small = boxOf(variable);
    const box = boxAround(centreOf(small), small.width * em, small.height * em);
    const within = (start: number, last: number): number => Math.max(em / 4, Math.min(start, last - em / 4));
    const [x, y] = [within(box.x, width - box.width), within(box.y, height - box.height)];
    drawCard(pen, { ...box, x, y }, scene, variable, em);
  }

  function draw(pen: Pen): void {
    const { small, cell, given } = pen.palette;
    const atWork = focus && tieAtWork(ties, focus);
    const lines = rows ? [] : network.lines.map((ends) => ends.map((node) => centreOf(boxOf(node))));
    const opacity = Math.max(0.15, Math.min(0.8, 12 / Math.sqrt(lines.length)));
    pen.lines(lines, { stroke: small, weight: pen.snap(0.08, 1), opacity });
    if (focus) drawFocus(pen, focus, atWork?.node === undefined ? undefined : boxOf(atWork.node), boxOf);
    // Where every line means the same, as in a colouring, none need say so.
    const showsSymbols = ties.length <= MOST_LABELLED && ties.some(({ symbol }) => symbol !== "≠");
    for (const tie of ties) {
      const [first = 0, second = 0] = tie.variables;
      if (tie.node !== undefined) {
        drawLabel(pen, boxOf(tie.node), tie.text, tie === atWork);
      } else if (tie.symbol && showsSymbols && !(tie === atWork && focus?.arc)) {
        const [x, y] = between(boxOf(first), boxOf(second));
        pen.circle([x, y], 0.62, { fill: cell, stroke: small, weight: pen.snap(0.05, 1) });
        pen.text(tie.symbol === "=" ? "=" : "≠", [x, y - 0.05], { size: 0.95, weight: 600, colour: given });
      }
    }
    for (const variable of cells.keys()) drawCard(pen, boxOf(variable), scene, variable);
    const current = cells.findIndex(({ frame }) => frame === "solid" || frame === "bad");
    if (current >= 0 && pen.legibility(1) < 1) drawMagnified(pen, current);
  }

  return {
    width,
    height,
    boxes: cells.map((_, variable) => boxOf(variable)),
    columns: cells.length,
    draw,
    surroundings: (variable) => (told[variable]?.length ? [`constraints ${told[variable].join("; ")}`] : []),
    pending: plan instanceof Promise ? plan : undefined,
  };
}
