// A constraint in a graph: its text in a box. Sizes are in ems of a variable's name.

import { type Box, centreOf, type Pen, type Point, shortened, widthOfText } from "../pen.ts";
import type { Size } from "./plan.ts";

const LABEL_SIZE = 0.8;
const LINE_LENGTH = 24;
const MOST_LINES = 6;
/** The spaces at which a line may end, the best first. */
const JOINTS = [/ (?=or |and |not in )|(?<! not) (?=in )/, / (?=[=≠<≤>≥] )/, / (?=[+-] )|(?<=\),) /, / /];

function broken(text: string, [joint, ...worse]: RegExp[]): string[] {
  if (text.length <= LINE_LENGTH || !joint) return [shortened(text, LINE_LENGTH)];
  const lines: string[] = [];
  for (const piece of text.split(joint)) {
    const longer = `${lines.at(-1)} ${piece}`;
    if (lines.length > 0 && longer.length <= LINE_LENGTH) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.flatMap((line) => broken(line, worse));
}

export function wrapped(text: string): string[] {
  const lines = broken(text.replaceAll(" * ", "·"), JOINTS);
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

const isSign = (text: string[]): boolean => text.join("").length <= 1;

export function labelSize(text: string[]): Size {
  if (isSign(text)) return [1.25, 1.25];
  return [Math.max(...text.map(widthOfText)) * LABEL_SIZE + 0.7, text.length * LABEL_SIZE * 1.25 + 0.4];
}

export function drawLabel(pen: Pen, box: Box, text: string[], isAtWork: boolean): void {
  const { sumCell, lit, small, given, accent } = pen.palette;
  const weight = pen.snap(isAtWork ? 0.15 : 0.05, 1);
  pen.box(box, { fill: isAtWork ? lit : sumCell, stroke: isAtWork ? accent : small, weight });
  if (pen.legibility(LABEL_SIZE) < 0.45) return;
  const [x, y] = centreOf(box);
  for (const [row, line] of text.entries()) {
    const centre: Point = [x, y + (row - (text.length - 1) / 2) * LABEL_SIZE * 1.25];
    pen.text(line, centre, { size: isSign(text) ? 1.25 : LABEL_SIZE, weight: 500, colour: given });
  }
}
