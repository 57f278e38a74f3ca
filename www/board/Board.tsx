// biome-ignore-all lint/a11y/useSemanticElements: the twin is laid over a canvas, which a table cannot be
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take the focus, not the rows

import "./board.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasSans } from "../ui/fonts.ts";
import { geometryOf } from "./geometry.ts";
import { paint } from "./paint.ts";
import { DARK, isDark, LIGHT, PAPER } from "./palette.ts";
import { describeCell, describeSum, type Scene } from "./scene.ts";

const PRINT_PIXELS = 900;

/** Places are the cells by their numbers, and after them the sums. */
interface Props {
  scene: Scene;
  label: string;
  /** The place that the arrow keys move from. The view draws it, through the scene. */
  selected?: number | null;
  /** A place was pressed, or reached by a key. */
  onSelect?: (place: number) => void;
  /** A place was clicked, or Enter was pressed on it. */
  onActivate?: (place: number) => void;
  /** For printing: always light, and sharp on paper even while hidden. */
  paper?: boolean;
}

/** For a button's `onMouseDown`: a press leaves the focus on the board, so that the keys go on working. */
export const keepFocus = (event: Event): void => event.preventDefault();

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

function placeAfter(key: string, place: number, columns: number, count: number): number | undefined {
  const rowStart = place - (place % columns);
  return {
    ArrowLeft: rowStart + ((place + columns - 1) % columns),
    ArrowRight: rowStart + ((place + 1) % columns),
    ArrowUp: (place + count - columns) % count,
    ArrowDown: (place + columns) % count,
    Home: rowStart,
    End: rowStart + columns - 1,
  }[key];
}

/** The board of every view: a canvas under a transparent grid that takes the pointer and the focus. */
export function Board({ scene, label, selected, onSelect, onActivate, paper }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const measured = usePixelWidth(canvas);
  const pixels = paper ? PRINT_PIXELS : measured;
  const palette = paper ? PAPER : isDark.value ? DARK : LIGHT;
  useLayoutEffect(() => {
    if (canvas.current && pixels > 0) paint(canvas.current, scene, palette, pixels);
  }, [scene, palette, pixels, hasSans.value]);

  const { columns, rows } = scene;
  const labels = [
    ...scene.cells.map((_, cell) => describeCell(scene, cell)),
    ...(scene.sums?.map(describeSum) ?? []),
  ];
  const [lastFocused, setLastFocused] = useState(0);
  const tabStop = Math.min(selected ?? lastFocused, labels.length - 1);
  const placeElement = (place: number): HTMLElement | undefined =>
    canvas.current?.parentElement?.querySelectorAll<HTMLElement>("[role=gridcell]")[place];

  // When the view moves the selection, the focus goes along if the board has it.
  useLayoutEffect(() => {
    if (canvas.current?.parentElement?.contains(document.activeElement)) placeElement(tabStop)?.focus();
  }, [tabStop]);

  function onKeyDown(event: KeyboardEvent, place: number): void {
    // With Shift, number-pad digits arrive as arrow keys.
    if (event.altKey || event.ctrlKey || event.metaKey || /^Numpad\d$/.test(event.code)) return;
    const next = placeAfter(event.key, place, columns, labels.length);
    if (next !== undefined) placeElement(next)?.focus();
    else if (event.key === "Enter" && onActivate) onActivate(place);
    else return;
    event.preventDefault();
  }

  function select(place: number): void {
    setLastFocused(place);
    if (place !== selected) onSelect?.(place);
  }

  const { width, height, origin, sumsTop, sumsHeight } = geometryOf(scene);
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const rowStyle = (row: number): Record<string, string> => ({
    left: percent(origin, width),
    width: percent(columns, width),
    top: percent(row < rows ? origin + row : sumsTop, height),
    height: percent(row < rows ? 1 : sumsHeight, height),
  });

  return (
    <div
      class={`board${onSelect || onActivate ? " interactive" : ""}`}
      style={{ "--aspect": width / height }}
    >
      <canvas ref={canvas} />
      <div role="grid" aria-label={label} aria-readonly={!onSelect}>
        {Array.from({ length: labels.length / columns }, (_, row) => (
          <div key={row} role="row" style={rowStyle(row)}>
            {labels.slice(row * columns, (row + 1) * columns).map((text, column) => {
              const place = row * columns + column;
              return (
                <div
                  key={place}
                  role="gridcell"
                  aria-label={text}
                  aria-selected={onSelect && place === selected}
                  tabIndex={place === tabStop ? 0 : -1}
                  onFocus={() => select(place)}
                  onClick={() => {
                    select(place);
                    onActivate?.(place);
                  }}
                  onKeyDown={(event) => onKeyDown(event, place)}
                />
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
