// dist/gridlab.js, as another page would import it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, moduleTest as test } from "./fixtures.ts";
import { CLASHING, UNDECIDED } from "./opening.ts";

const THREE_ROWS = ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17";

test("every expected count is reproduced in wasm", async ({ page }) => {
  const rows = readFileSync("tests/fixtures/counts.tsv", "utf8").trim().split("\n").slice(1);
  const redone = await page.evaluate(
    (rows) =>
      rows.map((row) => {
        const [name, puzzle, model, algorithm] = row.split("\t");
        const { assignments, checks, solution } = gridlab.solve(puzzle, { algorithm, model });
        return [name, puzzle, model, algorithm, assignments, checks, solution ?? "none"].join("\t");
      }),
    rows,
  );
  expect(rows).toHaveLength(199);
  expect(redone).toEqual(rows);
});

test("results are the plain objects of the command line", async ({ page }) => {
  const [run, stopped, check] = await page.evaluate(
    (puzzle) => [gridlab.solve(puzzle), gridlab.solve(puzzle, { maxChecks: 10 }), gridlab.check(puzzle)],
    THREE_ROWS,
  );
  const solution = "462091385730178654926450293718";
  expect(run).toMatchObject({
    puzzle: THREE_ROWS,
    algorithm: "fc-mrv",
    status: "solved",
    solution,
    checks: 836,
  });
  expect(run.ms).toBeGreaterThan(0);
  expect(stopped).toMatchObject({ status: "stopped", solution: null });
  expect(check).toMatchObject({ puzzle: THREE_ROWS, solutions: "unique", solution });
});

test("check gives what the command line gives, for every verdict and any layout", async ({ page }) => {
  for (const text of [THREE_ROWS, "0".repeat(81), CLASHING, `Week 1\n${THREE_ROWS}\n`]) {
    const printed = execFileSync("target/release/gridlab", ["check", "-", "--json"], { input: text });
    const { line: _line, title: _title, ...expected } = JSON.parse(printed);
    expect(await page.evaluate((text) => gridlab.check(text), text)).toStrictEqual(expected);
  }
});

test("check gives up after a minute", async ({ page }) => {
  await page.evaluate(() => {
    let ms = 0;
    performance.now = () => (ms += 20_000);
  });
  await expect(page.evaluate((text) => gridlab.check(text), UNDECIDED)).rejects.toThrow(/limit of 60 s/);
});

test("an option that is undefined or null is left out", async ({ page }) => {
  const results = await page.evaluate(
    (puzzle) => [
      gridlab.solve(puzzle, { algorithm: undefined, timeLimit: null }).algorithm,
      new gridlab.Stepper(puzzle, { model: undefined }).state().model,
      gridlab.generate({ kind: undefined, rows: 3 }).solution.length,
    ],
    THREE_ROWS,
  );
  expect(results).toEqual(["fc-mrv", "binary", 30]);
});

test("bad arguments throw errors that name the cause", async ({ page }) => {
  await expect(page.evaluate(() => gridlab.solve("123"))).rejects.toThrow(/3/);
  await expect(page.evaluate((p) => gridlab.solve(p, { algorithm: "dfs" }), THREE_ROWS)).rejects.toThrow(
    /dfs/,
  );
  await expect(page.evaluate(() => gridlab.check(7))).rejects.toThrow(/string/);
  await expect(page.evaluate(() => gridlab.generate({ rows: 13 }))).rejects.toThrow(/2 to 12/);
});
