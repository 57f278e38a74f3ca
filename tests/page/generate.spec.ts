// The generator and the fast solver in wasm.

import { readFileSync } from "node:fs";
import { expect, moduleTest as test } from "./fixtures.ts";

const table = (name) =>
  readFileSync(`tests/fixtures/${name}.tsv`, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));

test("a seed gives the same puzzle as it does natively", async ({ page }) => {
  const rows = table("seeds");
  const made = await page.evaluate((rows) => {
    const number = (text) => (text === "default" ? undefined : Number(text));
    return rows.map(([kind, rows, givens, seed]) => {
      const { puzzle } = gridlab.generate({ kind, rows: number(rows), givens: number(givens), seed: +seed });
      return [puzzle, gridlab.check(puzzle).solutions];
    });
  }, rows);
  expect(rows.length).toBeGreaterThanOrEqual(40);
  expect(made).toEqual(rows.map((row) => [row[4], "unique"]));
});

test("without a seed it picks one, and says which", async ({ page }) => {
  const [first, second, again] = await page.evaluate(() => {
    const first = gridlab.generate();
    return [first, gridlab.generate(), gridlab.generate({ seed: first.seed })];
  });
  expect(again).toEqual(first);
  expect(second.puzzle).not.toBe(first.puzzle);
});

test("sums that are only impossible together are refuted", async ({ page }) => {
  const puzzle = `${".".repeat(120)}:39,33,48,24,71,93,91,22,60,59`;
  const run = await page.evaluate((text) => gridlab.solve(text, { algorithm: "fast", timeLimit: 5 }), puzzle);
  expect(run.status).toBe("unsolvable");
});
