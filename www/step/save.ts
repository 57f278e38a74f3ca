// The step on screen as a picture for slides: each search's name, board and sentence.

import { showProblem } from "../app/notices.ts";
import { download } from "../app/share.ts";
import { aspectOf } from "../board/geometry.ts";
import { PAPER } from "../board/palette.ts";
import { boardSvg } from "../board/save.ts";
import { messageOf, thousands } from "../ui/text.ts";
import type { Player } from "./player.ts";
import { stepScene, told } from "./scene.ts";
import type { Shown } from "./session.ts";

const WIDTH = 600;
const MARGIN = 24;
const TYPE = 21;
const LINE = 28;
// Not the page's font, which a picture cannot count on.
const FONT = "Helvetica, Arial, sans-serif";
const PNG_SCALE = 2;

function element(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** SVG does not break lines. */
function linesOf(sentence: string): string[] {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return [sentence];
  pen.font = `${TYPE}px ${FONT}`;
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

async function figureOf(
  player: Player,
  { frame, facts }: Shown,
): Promise<{ svg: Blob; width: number; height: number }> {
  const columns = frame.lanes.map(async (lane, index) => {
    const picture = told(lane.picture, player.summarises.value);
    const scene = stepScene(facts, picture, player.heatMap.value);
    const board = new DOMParser().parseFromString(await boardSvg(scene), "image/svg+xml").documentElement;
    const height = Math.round(Math.min(WIDTH, WIDTH / aspectOf(scene)));
    for (const [key, value] of Object.entries({ y: LINE + 8, width: WIDTH, height }))
      board.setAttribute(key, String(value));
    const lines = linesOf(picture.state.sentence);
    const baseline = (line: number): number => height + (line + 2.6) * LINE;
    const column = element(
      "g",
      { transform: `translate(${MARGIN + index * (WIDTH + 2 * MARGIN)} ${MARGIN})` },
      board,
      element(
        "g",
        { fill: PAPER.given, "font-family": FONT, "font-size": TYPE },
        element(
          "text",
          { y: TYPE, "font-weight": 700 },
          `${lane.label}, step ${thousands(picture.state.step)}`,
        ),
        ...lines.map((line, place) => element("text", { y: baseline(place) }, line)),
      ),
    );
    return { column, bottom: baseline(lines.length - 1) };
  });
  const drawn = await Promise.all(columns);
  const width = drawn.length * (WIDTH + 2 * MARGIN);
  const height = Math.ceil(Math.max(...drawn.map(({ bottom }) => bottom))) + 2 * MARGIN;
  const figure = element(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    element("rect", { width, height, fill: PAPER.cell }),
    ...drawn.map(({ column }) => column),
  );
  return {
    svg: new Blob([new XMLSerializer().serializeToString(figure)], { type: "image/svg+xml" }),
    width,
    height,
  };
}

async function rasterised(svg: Blob, width: number, height: number): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

export async function saveStep(player: Player, shown: Shown, format: "svg" | "png"): Promise<void> {
  const steps = shown.frame.lanes.map(({ picture: { state } }) => `${state.algorithm}-step-${state.step}`);
  try {
    const { svg, width, height } = await figureOf(player, shown);
    const file = format === "svg" ? svg : await rasterised(svg, width * PNG_SCALE, height * PNG_SCALE);
    download(`${steps.join("-and-")}.${format}`, file);
  } catch (cause) {
    showProblem(`The picture could not be saved. ${messageOf(cause)}`);
  }
}
