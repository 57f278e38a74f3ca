import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Bench, Section } from "../bench.ts";
import { table } from "../report.ts";

/** A view, what one does first in it, and the proof that it worked. */
const VISITS = [
  { title: "Solve, where a first visit opens", view: "solve", key: "ArrowRight", cell: "Row 1, column 4" },
  { title: "Play", view: "play", key: "4", cell: "Row 1, column 3: 4" },
];

const gzipped = (file: string): number => gzipSync(readFileSync(`dist/${file || "index.html"}`)).length;
const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000)} KB`;

/** The files fetched until the board has answered a key. The core is held back, so none of it is needed. */
async function filesNeeded({ browser, site }: Bench, visit: (typeof VISITS)[number]): Promise<string[]> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const files = new Set<string>();
  await page.route("**/core-*.wasm", () => {});
  page.on("response", (response) => files.add(new URL(response.url()).pathname.slice(1)));
  await page.goto(`${site.url}#view=${visit.view}`);
  await page.getByRole("gridcell", { name: "Row 1, column 3:" }).press(visit.key);
  await page.getByRole("gridcell", { name: visit.cell }).and(page.locator(":focus")).waitFor();
  await page.close();
  return [...files];
}

export default {
  title: "First visit",
  async run(bench) {
    const rows = [];
    for (const visit of VISITS) {
      const sizes = (await filesNeeded(bench, visit)).map(gzipped);
      rows.push([visit.title, kilobytes(sizes.reduce((sum, size) => sum + size))]);
    }
    rows.push(["The core, fetched afterwards", kilobytes(gzipped("gridlab_bg.wasm"))]);
    return table(["Until the board answers a key", "Gzipped"], rows);
  },
} satisfies Section;
