import "./board.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Scene } from "./scene.ts";
import { usePainting } from "./usePainting.ts";

/** A board as a decoration: it takes no input, and screen readers pass over it. */
export function Thumbnail({ scene }: { scene: Scene }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = usePainting(canvas, scene, "thumbnail");
  return (
    <span class="board" aria-hidden="true" style={{ "--aspect": width / height }}>
      <canvas ref={canvas} />
    </span>
  );
}
