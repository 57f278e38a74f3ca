// What every form draws alike: fills, heat, frames and clashes.

import { labelOf } from "../names.ts";
import { type Palette, type Swatch, swatchOf } from "../palette.ts";
import type { Box, Ink, Lettering, Pen } from "../pen.ts";
import type { CellLook, Emphasis, Scene } from "../scene.ts";

/** A list's first few items are enough to hear. */
const MOST_TOLD = 8;

/** How much of the colour of heat is laid over a background. */
export function heatOpacity({ heat = 0, fill }: CellLook): number {
  return fill ? 0 : 0.75 * heat;
}

export function drawBackground(pen: Pen, box: Box, look: CellLook): void {
  pen.blocks([box], pen.palette[look.fill ?? "cell"]);
  if (heatOpacity(look)) pen.blocks([box], pen.palette.heat, heatOpacity(look));
}

export function frameInk({ clash, accent }: Palette, frame: Emphasis["frame"], weight: number): Ink {
  const dash = frame === "dashed" ? [weight * 3.25, weight * 2.15] : [];
  return { stroke: frame === "bad" ? clash : accent, weight, dash };
}

/** The sign of a clash, in a box's top right corner. */
export function drawWedge(pen: Pen, { x, y, width }: Box, side: number): void {
  const right = x + width;
  const corners = [
    [right - side, y],
    [right, y],
    [right, y + side],
  ] as const;
  pen.polygon(corners, { fill: pen.palette.clash });
}

/** For the value that a variable has. */
export function digitLettering(palette: Palette, { clash, given }: CellLook, size: number): Lettering {
  return { size, weight: given ? 700 : 400, colour: palette[clash ? "clash" : given ? "given" : "filled"] };
}

/** The colour that a variable has been given, unless a heat map needs its background. */
export function swatchTaken(scene: Scene, variable: number): Swatch | undefined {
  const { digit = null, heat } = scene.cells[variable] ?? {};
  return digit === null || heat !== undefined ? undefined : swatchOf(labelOf(scene, variable, digit));
}

export function abridged(items: string[]): string[] {
  return items.length > MOST_TOLD + 1
    ? [...items.slice(0, MOST_TOLD), `${items.length - MOST_TOLD} more`]
    : items;
}

/** Remembers what was worked out from a part of a picture, which many scenes share. */
export function perPicture<Part extends object, Result>(
  work: (part: Part, scene: Scene) => Result,
): (part: Part, scene: Scene) => Result {
  const results = new WeakMap<Part, Result>();
  return (part, scene) => {
    const result = results.get(part) ?? work(part, scene);
    results.set(part, result);
    return result;
  };
}
