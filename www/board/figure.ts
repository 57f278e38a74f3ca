// A scene with everything in its place. Each form of picture has a file in forms/ that makes one.

import { chessboardFigure } from "./forms/chessboard.ts";
import { graphFigure } from "./forms/graph.ts";
import { gridFigure } from "./forms/grid.ts";
import { mapFigure } from "./forms/map.ts";
import type { Figure } from "./forms/types.ts";
import type { Palette } from "./palette.ts";
import { Pen, type Shape } from "./pen.ts";
import type { Scene } from "./scene.ts";

export interface Drawing {
  /** In pixels, as is the height. */
  width: number;
  height: number;
  shapes: Shape[];
}

export function figureOf(scene: Scene): Figure {
  const { picture } = scene;
  switch (picture.form) {
    case "grid":
      return gridFigure(scene, picture);
    case "chessboard":
      return chessboardFigure(scene, picture.side);
    case "map":
      return mapFigure(scene, picture);
    case "graph":
      return graphFigure(scene, picture);
  }
}

/** A figure `width` pixels wide, with as much detail as can be read at `seenWidth` CSS pixels. */
export function drawingOf(figure: Figure, palette: Palette, width: number, seenWidth: number): Drawing {
  const pen = new Pen(palette, width / figure.width, seenWidth / figure.width);
  figure.draw(pen);
  return { width, height: Math.round((figure.height * width) / figure.width), shapes: pen.shapes };
}
