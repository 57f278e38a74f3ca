import { figureOf } from "./figure.ts";
import type { Scene } from "./scene.ts";

/** A board's extent, in units of its own. */
export const geometryOf: (scene: Scene) => { width: number; height: number } = figureOf;

/** A board's width over its height. */
export function aspectOf(scene: Scene): number {
  const { width, height } = geometryOf(scene);
  return width / height;
}
