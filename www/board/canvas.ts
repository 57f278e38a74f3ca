import { SANS } from "../ui/fonts.ts";
import type { Drawing } from "./figure.ts";

export function paint(canvas: HTMLCanvasElement, { width, height, shapes }: Drawing): void {
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  let lastFont = "";
  for (const shape of shapes) {
    if ("text" in shape) {
      // Setting a font is slow, even to the same one.
      const font = `${shape.weight} ${shape.size}px ${SANS}`;
      if (font !== lastFont) context.font = lastFont = font;
      context.globalAlpha = 1;
      context.textAlign = shape.align ?? "center";
      context.fillStyle = shape.colour;
      context.fillText(shape.text, shape.x, shape.y);
      continue;
    }
    const path = new Path2D(shape.path);
    context.globalAlpha = shape.opacity ?? 1;
    if (shape.fill) {
      context.fillStyle = shape.fill;
      context.fill(path);
    }
    if (shape.stroke) {
      context.strokeStyle = shape.stroke;
      context.lineWidth = shape.weight ?? 1;
      context.lineJoin = shape.round ? "round" : "miter";
      context.setLineDash(shape.dash ?? []);
      context.stroke(path);
    }
  }
}
