// A drawing is a list of shapes in pixels, which a canvas and an SVG file render alike.

import type { Palette } from "./palette.ts";

export type Point = readonly [number, number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Ink {
  fill?: string | undefined;
  stroke?: string;
  /** Of the stroke. */
  weight?: number;
  dash?: readonly number[];
  opacity?: number;
  /** Rounds a stroke's corners. */
  round?: boolean;
}

export interface Lettering {
  size: number;
  weight: number;
  colour: string;
  align?: "left" | "center";
}

/** An SVG path, or a text that stands on the baseline `y`. */
export type Shape = (Ink & { path: string }) | (Lettering & { text: string; x: number; y: number });

/** In CSS pixels. */
const SMALLEST_TYPE = 7;

export const centreOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

export function boxAround([x, y]: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown(box: Box, by: number): Box {
  return boxAround(centreOf(box), box.width + 2 * by, box.height + 2 * by);
}

function widthOfLetter(letter: string): number {
  if (/[ .,:;'|!ijl()]/.test(letter)) return 0.29;
  if (/[frtI*-]/.test(letter)) return 0.42;
  if (/[mwMW…%]/.test(letter) || letter >= "\u2e80") return 0.98;
  return /\p{Lu}/u.test(letter) ? 0.72 : 0.62;
}

/** In ems. It is estimated, so that a layout does not depend on which font has arrived. */
export function widthOfText(text: string): number {
  return [...text].reduce((width, letter) => width + widthOfLetter(letter), 0);
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** Takes lengths in a figure's own units, and collects the shapes. */
export class Pen {
  readonly shapes: Shape[] = [];

  constructor(
    readonly palette: Palette,
    /** Pixels to a unit. */
    private readonly scale: number,
    /** CSS pixels to a unit, which decide how much detail can be seen. */
    private readonly seenScale: number,
  ) {}

  /** A size of type as a multiple of the smallest that can be read. */
  legibility(size: number): number {
    return (size * this.seenScale) / SMALLEST_TYPE;
  }

  /** The nearest length in whole pixels, which keeps lines crisp. */
  snap(length: number, leastPixels = Number.NEGATIVE_INFINITY): number {
    return Math.max(leastPixels, Math.round(length * this.scale)) / this.scale;
  }

  snapBox({ x, y, width, height }: Box): Box {
    const [left, top] = [this.snap(x), this.snap(y)];
    return { x: left, y: top, width: this.snap(x + width) - left, height: this.snap(y + height) - top };
  }

  /** Rectangles whose edges lie between pixels. */
  blocks(boxes: readonly Box[], fill: string, opacity = 1): void {
    const block = (box: Box): string => {
      const { x, y, width, height } = this.snapBox(box);
      return `M${this.pixels(x, y)}h${this.pixels(width)}v${this.pixels(height)}h${this.pixels(-width)}z`;
    };
    this.add(boxes.map(block).join(""), { fill, opacity });
  }

  box({ x, y, width, height }: Box, ink: Ink, radius = 0): void {
    const corner = (across: number, down: number): string =>
      radius ? `a${this.pixels(radius, radius)} 0 0 1 ${this.pixels(across * radius, down * radius)}` : "";
    const [wide, tall] = [width - 2 * radius, height - 2 * radius];
    const upper = `h${this.pixels(wide)}${corner(1, 1)}v${this.pixels(tall)}${corner(-1, 1)}`;
    const lower = `h${this.pixels(-wide)}${corner(-1, -1)}v${this.pixels(-tall)}${corner(1, -1)}`;
    this.add(`M${this.pixels(x + radius, y)}${upper}${lower}z`, ink);
  }

  circle(centre: Point, radius: number, ink: Ink): void {
    this.box(boxAround(centre, 2 * radius), ink, radius);
  }

  lines(lines: readonly (readonly Point[])[], ink: Ink): void {
    this.add(lines.map((line) => this.trace(line)).join(""), ink);
  }

  polygon(corners: readonly Point[], ink: Ink): void {
    this.add(`${this.trace(corners)}z`, ink);
  }

  arrow([fromX, fromY]: Point, tip: Point, weight: number, colour: string): void {
    const length = Math.hypot(tip[0] - fromX, tip[1] - fromY) || 1;
    const [x, y] = [((tip[0] - fromX) / length) * weight, ((tip[1] - fromY) / length) * weight];
    const behind = (back: number, aside: number): Point => [
      tip[0] - back * x - aside * y,
      tip[1] - back * y + aside * x,
    ];
    this.lines([[[fromX, fromY], behind(3, 0)]], { stroke: colour, weight });
    this.polygon([tip, behind(3.6, 2), behind(3.6, -2)], { fill: colour });
  }

  /** Centred on a point, and made smaller if it is wider than `mostWidth`. */
  text(text: string, [x, y]: Point, lettering: Lettering, mostWidth?: number): void {
    const size =
      this.scale * (mostWidth ? Math.min(lettering.size, mostWidth / widthOfText(text)) : lettering.size);
    // Digits are about 0.72 em tall, and look centred by that and not by the font's box.
    const baseline = Math.round(y * this.scale + size * 0.36);
    this.shapes.push({ ...lettering, text, x: tidy(x * this.scale), y: baseline, size: tidy(size) });
  }

  private add(path: string, { weight = 0, dash = [], ...ink }: Ink): void {
    const inPixels = (length: number): number => tidy(length * this.scale);
    if (path) this.shapes.push({ ...ink, path, weight: inPixels(weight), dash: dash.map(inPixels) });
  }

  private trace(points: readonly Point[]): string {
    return `M${points.map((point) => this.pixels(...point)).join("L")}`;
  }

  private pixels(...lengths: number[]): string {
    return lengths.map((length) => tidy(length * this.scale)).join(" ");
  }
}

function tidy(pixels: number): number {
  return Math.round(pixels * 100) / 100;
}
