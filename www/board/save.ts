// A board as a file, for slides and sheets: always light, and on white.

import { SANS } from "../ui/fonts.ts";
import { paint } from "./canvas.ts";
import { type Drawing, drawingOf, figureOf } from "./figure.ts";
import { PAPER } from "./palette.ts";
import type { Shape } from "./pen.ts";
import type { Scene } from "./scene.ts";

const WIDTH = 1200;
const SVG = "http://www.w3.org/2000/svg";

async function onWhite(scene: Scene, width: number): Promise<Drawing> {
  await figureOf(scene).pending;
  const drawing = drawingOf(figureOf(scene), PAPER, width, WIDTH);
  const sheet = { path: `M0 0H${width}V${drawing.height}H0z`, fill: PAPER.cell };
  return { ...drawing, shapes: [sheet, ...drawing.shapes] };
}

function element(name: string, attributes: Record<string, string | number | undefined>): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value) made.setAttribute(attribute, String(value));
  }
  return made;
}

function elementOf(shape: Shape): SVGElement {
  if ("path" in shape) {
    return element("path", {
      d: shape.path,
      fill: shape.fill ?? "none",
      stroke: shape.stroke,
      "stroke-width": shape.weight,
      "stroke-dasharray": shape.dash?.join(" "),
      "stroke-linejoin": shape.round ? "round" : undefined,
      opacity: shape.opacity === 1 ? undefined : shape.opacity?.toFixed(3),
    });
  }
  const text = element("text", {
    x: shape.x,
    y: shape.y,
    fill: shape.colour,
    "font-size": shape.size,
    "font-weight": shape.weight,
    "text-anchor": shape.align === "left" ? "start" : "middle",
  });
  // XML has no way to write these.
  text.textContent = shape.text.replace(/[\p{Cc}\p{Noncharacter_Code_Point}]/gu, "\ufffd");
  return text;
}

/** The text of an SVG file. */
export async function boardSvg(scene: Scene): Promise<string> {
  const { width, height, shapes } = await onWhite(scene, WIDTH);
  const svg = element("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": SANS });
  for (const shape of shapes) svg.append(elementOf(shape));
  return new XMLSerializer().serializeToString(svg);
}

export async function boardPng(scene: Scene, width = WIDTH): Promise<Blob> {
  const canvas = document.createElement("canvas");
  paint(canvas, await onWhite(scene, width));
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("This browser could not make the picture.");
  return blob;
}
