import { paint } from "./canvas.ts";
import { drawingOf, figureOf } from "./figure.ts";
import { PAPER } from "./palette.ts";
import type { Scene } from "./scene.ts";

/** @deprecated Use `boardPng`. */
export function picture(scene: Scene, width = 1200): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  paint(canvas, drawingOf(figureOf(scene), PAPER, width, width));
  return canvas;
}
