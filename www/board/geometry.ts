import { figureOf } from "./figure.ts";
import type { Scene } from "./scene.ts";

/** A board's width over its height. */
export function aspectOf(scene: Scene): number {
  const { width, height } = figureOf(scene);
  return width / height;
}
