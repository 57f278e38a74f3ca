import { download } from "../../app/share.ts";
import type { Spec } from "./spec.ts";

const WIDTH = 680;
const PADDING = 16;
/** About 300 dots an inch across a page. */
const PNG_SCALE = 3;

/** Dark on white whatever the page's colours, and the same size whatever the screen's. */
async function standalone(spec: Spec): Promise<Blob> {
  const { draw } = await import("./draw.ts");
  const chart = draw(spec, WIDTH);
  const [width, height] = [WIDTH + 2 * PADDING, Number(chart.getAttribute("height")) + 2 * PADDING];
  const background = document.createElementNS(chart.namespaceURI, "rect");
  const set = (element: Element, attributes: object): void => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  };
  set(background, { x: -PADDING, y: -PADDING, width, height, fill: "#ffffff" });
  set(chart, { width, height, viewBox: `${-PADDING} ${-PADDING} ${width} ${height}`, color: "#1c1f26" });
  chart.prepend(background);
  return new Blob([new XMLSerializer().serializeToString(chart)], { type: "image/svg+xml" });
}

async function rasterised(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: "image/png" });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function saveChart(spec: Spec, format: "svg" | "png"): Promise<void> {
  const svg = await standalone(spec);
  download(`gridlab-${spec.name}-${spec.measure}.${format}`, format === "svg" ? svg : await rasterised(svg));
}
