import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { hasSans } from "../ui/fonts.ts";
import { paint } from "./canvas.ts";
import { drawingOf, figureOf } from "./figure.ts";
import type { Figure } from "./forms/types.ts";
import { DARK, isDark, LIGHT, PAPER } from "./palette.ts";
import type { Scene } from "./scene.ts";

const PRINT_PIXELS = 900;
/** A thumbnail is a board of this many CSS pixels in miniature, whether or not that can be read. */
const THUMBNAIL_DETAIL = 480;

/** The width of an element in device pixels, through resizing, zooming and moves between screens. */
function usePixelWidth(ref: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void =>
      setWidth(Math.round(element.getBoundingClientRect().width * devicePixelRatio));
    const observer = new ResizeObserver(measure);
    try {
      observer.observe(element, { box: "device-pixel-content-box" });
    } catch {
      // Safari knows no such box.
      observer.observe(element);
    }
    measure();
    return () => observer.disconnect();
  }, [ref]);
  return width;
}

/** Keeps a scene painted on a canvas. While a graph is being laid out, the last picture stays. */
export function usePainting(
  canvas: RefObject<HTMLCanvasElement | null>,
  scene: Scene,
  medium: "screen" | "paper" | "thumbnail",
): Figure {
  const [settled, setSettled] = useState<Promise<unknown>>();
  const figure = useMemo(() => figureOf(scene), [scene, settled]);
  const { pending } = figure;
  useLayoutEffect(() => {
    let isWanted = true;
    void pending?.then(() => isWanted && setSettled(pending));
    return () => {
      isWanted = false;
    };
  }, [pending]);

  const measured = usePixelWidth(canvas);
  const pixels = medium === "paper" ? PRINT_PIXELS : measured;
  const seen = { screen: pixels / devicePixelRatio, paper: pixels, thumbnail: THUMBNAIL_DETAIL }[medium];
  const palette = medium === "paper" ? PAPER : isDark.value ? DARK : LIGHT;
  useLayoutEffect(() => {
    if (canvas.current && pixels > 0 && !pending) {
      paint(canvas.current, drawingOf(figure, palette, pixels, seen));
    }
  }, [figure, palette, pixels, seen, hasSans.value]);
  return figure;
}
