// Draws a chart as one self-contained SVG. Only this file imports Observable Plot, and it is loaded late.

import {
  axisX,
  axisY,
  dot,
  gridX,
  gridY,
  line,
  link,
  type Markish,
  plot,
  ruleY,
  text,
} from "@observablehq/plot";
import type { Measure } from "gridlab";
import { SANS } from "../../ui/fonts.ts";
import { titleOf } from "../measures.ts";
import type { Lane, Line, Point, Spec } from "./spec.ts";

const FONT_SIZE = 12;

const LANE_HEIGHT = 19;
const LABEL_HEIGHT = 14;
const TOP = 48;
const BOTTOM = 42;
/** The room beyond the smallest and the largest value, in powers of ten. */
const PADDING_POWERS = 0.2;
/** Where long labels would leave less, the chart is drawn wider, and then scales down. */
const LEAST_PLOT_WIDTH = 110;
const GRID = { strokeOpacity: 0.12 };

const compact = new Intl.NumberFormat("en", { notation: "compact" });

function tickText(measure: Measure, value: number): string {
  if (measure !== "time") return value < 10_000 ? value.toLocaleString("en") : compact.format(value);
  const [amount, unit] =
    value < 1 ? [value * 1000, "µs"] : value < 1000 ? [value, "ms"] : [value / 1000, "s"];
  return `${Number(amount.toPrecision(1))} ${unit}`;
}

/** A range around the values that holds two powers of ten, with no more ticks than there is room for. */
function logAxis(points: Point[], mostTicks: number): { domain: [number, number]; ticks: number[] } {
  const powers = points.map(({ value }) => Math.log10(value));
  let low = powers.reduce((a, b) => Math.min(a, b)) - PADDING_POWERS;
  let high = powers.reduce((a, b) => Math.max(a, b)) + PADDING_POWERS;
  if (Math.floor(high) <= Math.ceil(low)) [low, high] = [Math.floor(low), Math.ceil(high)];
  const [first, span] = [Math.ceil(low), Math.floor(high) - Math.ceil(low)];
  const step = Math.min(span, Math.ceil((high - low) / mostTicks));
  const ticks = Array.from({ length: Math.floor(span / step) + 1 }, (_, place) =>
    Number(`1e${first + place * step}`),
  );
  return { domain: [10 ** low, 10 ** high], ticks };
}

/** The width of the longest, with some to spare for a saved chart that is opened with other fonts. */
function widthOf(labels: string[]): number {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) throw new Error("text cannot be measured.");
  ruler.font = `${FONT_SIZE}px ${SANS}`;
  return Math.ceil(1.1 * Math.max(...labels.map((label) => ruler.measureText(label).width)));
}

const symbolOf = ({ lowerBound }: Point): string => (lowerBound ? "triangle" : "circle");

/** The height of the heading. */
const topOf = ({ caveat }: Spec): number => TOP + (caveat ? LABEL_HEIGHT + 2 : 0);

/** The title, and under it the key and any caveat. */
function heading(spec: Spec, key: string, points: Point[], marginLeft: number): Markish[] {
  const place = { frameAnchor: "top-left", dx: -marginLeft } as const;
  const bounds = points.some(({ lowerBound }) => lowerBound) ? "   ▲ lower bound" : "";
  return [
    text([spec.title], { ...place, dy: 3 - topOf(spec), fontSize: 14, fontWeight: 600 }),
    text([key + bounds], { ...place, dy: 22 - topOf(spec), fillOpacity: 0.75 }),
    text([spec.caveat], { ...place, dy: 22 - TOP, fontWeight: 600 }),
  ];
}

function drawLanes(spec: Spec, lanes: Lane[], offered: number): Element {
  const { measure } = spec;
  const rows = lanes.flatMap((lane, y) => ("heading" in lane ? [] : [{ ...lane, y }]));
  const headings = lanes.flatMap((lane, y) => ("heading" in lane ? [{ ...lane, y }] : []));
  const medians = rows
    .filter(({ median }) => median.value > 0)
    .map((row) => ({ ...row, value: row.median.value }));
  const marginLeft = widthOf(rows.map(({ label }) => label)) + (headings.length > 0 ? 18 : 10);
  const marginRight = widthOf(rows.map(({ median }) => median.text)) + 16;
  const width = Math.max(offered, marginLeft + marginRight + LEAST_PLOT_WIDTH);
  const plotWidth = width - marginLeft - marginRight;
  const runs = rows.flatMap((row) => row.runs);
  const { domain, ticks } = logAxis([...runs, ...medians.map(({ median }) => median)], plotWidth / 44);

  const pixelsPerPower = plotWidth / Math.log10(domain[1] / domain[0]);
  const dots = rows.flatMap(({ runs, y, colour }) => {
    // Runs are spread over five heights in their lane. Those that would still coincide are drawn once.
    const places = runs.map((run, index) => {
      const shift = [0, -1, 1, -0.5, 0.5][index % 5] ?? 0;
      const pixel = Math.round(Math.log10(run.value) * pixelsPerPower);
      return [`${pixel} ${shift} ${run.lowerBound}`, { ...run, colour, y: y + 0.2 * shift }] as const;
    });
    return [...new Map(places).values()];
  });
  const hasMedians = runs.length > rows.length;
  const isCrowded = dots.length > 30 * rows.length;
  const laneHeight = lanes.length > 8 ? LANE_HEIGHT : 1.6 * LANE_HEIGHT;

  return plot({
    width,
    height: topOf(spec) + BOTTOM + lanes.length * laneHeight,
    marginTop: topOf(spec),
    marginBottom: BOTTOM,
    marginLeft,
    marginRight,
    x: { type: "log", domain },
    y: { domain: [lanes.length - 0.4, -0.6], axis: null },
    color: { type: "identity" },
    symbol: { type: "identity" },
    marks: [
      gridX(ticks, GRID),
      ruleY([lanes.length - 0.4]),
      axisX(ticks, {
        tickFormat: (value) => tickText(measure, value),
        label: `${titleOf(measure)} (log scale)`,
        labelAnchor: "center",
        labelArrow: false,
        labelOffset: BOTTOM - 5,
      }),
      heading(spec, hasMedians ? "● run   | median, written at the right" : "● run", runs, marginLeft),
      text(headings, { y: "y", text: "heading", frameAnchor: "left", dx: -marginLeft, fontWeight: 600 }),
      text(rows, { y: "y", text: "label", frameAnchor: "left", textAnchor: "end", dx: -10 }),
      dot(dots, {
        x: "value",
        y: "y",
        fill: "colour",
        symbol: symbolOf,
        r: isCrowded ? 2 : 3.6,
        fillOpacity: isCrowded ? 0.4 : 0.8,
      }),
      link(hasMedians ? medians : [], {
        x: "value",
        y1: ({ y }) => y - 0.4,
        y2: ({ y }) => y + 0.4,
        strokeWidth: 1.8,
      }),
      text(rows, {
        y: "y",
        text: ({ median }) => median.text,
        frameAnchor: "right",
        dx: marginRight - 1,
        fontVariant: "tabular-nums",
      }),
    ],
  });
}

/** Each line's label beside its last point, moved as little as keeps the labels apart. */
function endLabels(
  lines: Line[],
  [low, high]: [number, number],
  height: number,
): (Line & { value: number })[] {
  const gap = (high / low) ** (LABEL_HEIGHT / height);
  const labels = lines.map((each) => ({ ...each, value: each.points.at(-1)?.value ?? low }));
  labels.sort((a, b) => a.value - b.value);
  let floor = low;
  for (const label of labels) {
    label.value = Math.max(label.value, floor);
    floor = label.value * gap;
  }
  let ceiling = high;
  for (const label of labels.toReversed()) {
    label.value = Math.min(label.value, ceiling);
    ceiling = label.value / gap;
  }
  return labels;
}

function drawLines(spec: Spec, lines: Line[], xTitle: string, offered: number): Element {
  const { measure } = spec;
  const points = lines.flatMap(({ points, colour }) => points.map((point) => ({ ...point, colour })));
  const plotHeight = Math.max(Math.min(offered * 0.5, 290), LABEL_HEIGHT * lines.length, 200);
  const { domain, ticks } = logAxis(points, plotHeight / 24);
  const marginLeft = widthOf(ticks.map((tick) => tickText(measure, tick))) + 14;
  const marginRight = widthOf(lines.map(({ label }) => label)) + 25;
  const width = Math.max(offered, marginLeft + marginRight + LEAST_PLOT_WIDTH);
  const xs = [...new Set(points.map(({ x }) => x))].sort((a, b) => a - b);
  const xStep = Math.ceil((28 * xs.length) / (width - marginLeft - marginRight));
  const labels = endLabels(lines, domain, plotHeight);
  const beside = { y: "value", frameAnchor: "right" } as const;

  return plot({
    width,
    height: topOf(spec) + BOTTOM + plotHeight,
    marginTop: topOf(spec),
    marginBottom: BOTTOM,
    marginLeft,
    marginRight,
    x: { type: "linear", insetLeft: 12, insetRight: 4 },
    y: { type: "log", domain },
    color: { type: "identity" },
    symbol: { type: "identity" },
    marks: [
      gridY(ticks, GRID),
      ruleY([domain[0]]),
      axisY(ticks, { tickFormat: (value) => tickText(measure, value), label: null }),
      axisX(
        xs.filter((_, place) => place % xStep === 0),
        { tickFormat: "d", label: xTitle, labelAnchor: "center", labelArrow: false, labelOffset: BOTTOM - 5 },
      ),
      heading(spec, `${titleOf(measure)} (log scale)`, points, marginLeft),
      lines.map(({ points, colour, dashed }) =>
        line(points, {
          x: "x",
          y: "value",
          stroke: colour,
          strokeWidth: 1.8,
          strokeDasharray: dashed ? "5 4" : undefined,
        }),
      ),
      dot(points, {
        x: "x",
        y: "value",
        fill: "colour",
        symbol: symbolOf,
        r: ({ lowerBound }) => (lowerBound ? 4.4 : 3.2),
      }),
      labels.map((label) =>
        text([label], {
          ...beside,
          text: () => (label.dashed ? "- -" : "—"),
          fill: label.colour,
          fontWeight: 900,
          textAnchor: "start",
          dx: 7,
        }),
      ),
      text(labels, { ...beside, text: "label", textAnchor: "start", dx: 24 }),
    ],
    r: { type: "identity" },
  });
}

/** It is drawn in `currentColor`, on no background. */
export function draw(spec: Spec, width: number): SVGSVGElement {
  const chart =
    "lanes" in spec ? drawLanes(spec, spec.lanes, width) : drawLines(spec, spec.lines, spec.xTitle, width);
  chart.setAttribute("font-family", SANS);
  chart.setAttribute("font-size", String(FONT_SIZE));
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", spec.title);
  // Plot names its groups, which is not allowed without a role. The table holds the figures.
  for (const group of chart.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  return chart as SVGSVGElement;
}
