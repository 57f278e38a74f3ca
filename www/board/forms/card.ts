// A variable in a graph: its name over its values. Sizes are in ems of the name.

import { labelOf, valueSetOf } from "../names.ts";
import { ON_SWATCH } from "../palette.ts";
import { type Box, centreOf, grown, type Pen, shortened, widthOfText } from "../pen.ts";
import type { CellLook, Scene } from "../scene.ts";
import { drawDomain, LONGEST_LABEL, slotFor } from "./domain.ts";
import { digitLettering, drawWedge, frameInk, heatOpacity, swatchTaken } from "./marks.ts";
import type { Size } from "./plan.ts";

const LONGEST_NAME = 16;
const NAME_HEIGHT = 1.5;
const PADDING = 0.3;
const VALUE_SIZE = 0.9;
/** A larger domain gets two lines, for ranges. */
const MOST_SLOTS = 20;
const WIDEST_ROW = 7;

export function cardSize(scene: Scene, variable: number): Size {
  const { labels } = valueSetOf(scene, variable);
  const slot = slotFor(labels);
  const rows = Math.ceil(labels.length / Math.max(1, Math.min(5, Math.floor(WIDEST_ROW / slot.width))));
  const [width, height] =
    labels.length > MOST_SLOTS || rows > 4
      ? [6, 2.3]
      : [Math.ceil(labels.length / rows) * (slot.width + 0.08), rows * (slot.height + 0.1)];
  const name = widthOfText(shortened(scene.names[variable] ?? "", LONGEST_NAME)) * 1.05;
  return [
    Math.max(2.4, name + PADDING, width * VALUE_SIZE) + 2 * PADDING,
    NAME_HEIGHT + Math.max(1.1, height * VALUE_SIZE) + PADDING,
  ];
}

/** For a card too small to read: solid once it has a value, and else a bar for the share that is left. */
function drawGauge(pen: Pen, box: Box, look: CellLook, declared: number): void {
  const inner = grown(box, -box.height / 5);
  if (typeof look.digit === "number") {
    pen.blocks([inner], digitLettering(pen.palette, look, 1).colour);
  } else {
    const width = (inner.width * (look.candidates?.length ?? 0)) / declared;
    pen.blocks([{ ...inner, width }], pen.palette[look.struck?.length ? "clash" : "line"]);
  }
}

/** `em` is larger than 1 for a card that is magnified. */
export function drawCard(pen: Pen, box: Box, scene: Scene, variable: number, em = 1): void {
  const { palette } = pen;
  const look = scene.cells[variable] ?? {};
  const { digit = null, fill, frame, clash } = look;
  const swatch = swatchTaken(scene, variable);
  const radius = 0.7 * em;
  if (swatch && fill && fill !== "good") pen.box(grown(box, 0.4 * em), { fill: palette[fill] }, radius * 1.5);
  pen.box(box, { fill: swatch?.colour ?? palette[fill ?? "cell"] }, radius);
  if (heatOpacity(look)) pen.box(box, { fill: palette.heat, opacity: heatOpacity(look) }, radius);
  const isReadable = pen.legibility(em) >= 0.6;
  const plain = { stroke: isReadable ? palette.heavyLine : palette.line, weight: pen.snap(0.07 * em, 1) };
  const outline = frame ?? (clash ? "bad" : undefined);
  pen.box(box, outline ? frameInk(palette, outline, pen.snap(0.17 * em, 2)) : plain, radius);
  if (clash) drawWedge(pen, box, em);
  if (!isReadable) {
    if (!swatch) drawGauge(pen, box, look, valueSetOf(scene, variable).values.length);
    return;
  }

  const name = shortened(scene.names[variable] ?? "", LONGEST_NAME);
  const ink = { size: em, weight: 700, colour: swatch ? ON_SWATCH : palette.given };
  pen.text(name, [centreOf(box)[0], box.y + 0.85 * em], ink);
  const area = {
    x: box.x + PADDING * em,
    y: box.y + NAME_HEIGHT * em,
    width: box.width - 2 * PADDING * em,
    height: box.height - (NAME_HEIGHT + PADDING) * em,
  };
  if (digit === null) {
    drawDomain(pen, area, scene, variable, VALUE_SIZE * em);
  } else {
    const size = swatch ? em : Math.min(1.6 * em, area.height * 1.1);
    const lettering = {
      ...digitLettering(palette, look, size),
      weight: 600,
      ...(swatch && { colour: ON_SWATCH }),
    };
    pen.text(
      shortened(labelOf(scene, variable, digit), LONGEST_LABEL),
      centreOf(area),
      lettering,
      area.width,
    );
  }
}
