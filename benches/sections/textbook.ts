// The six textbook algorithms, in wasm against native.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Run, SolveOptions } from "gridlab";
import { type Bench, type Section, threadClock } from "../bench.ts";
import { against, bestOf, count, duration, mean, table } from "../report.ts";

const ROUNDS = 3;
const SPAN_MS = 150;
const MANY_RUNS = 8;
const EXAMPLES = ["sudoku-2", "tenner-5-rows-a"];
const ALGORITHMS = ["bt", "bt-mrv", "fc", "fc-mrv", "gac", "gac-mrv"] as const;

/** Under `alldiff`, only GAC finishes. */
const SEARCHES: SolveOptions[] = [
  ...ALGORITHMS.map((algorithm) => ({ algorithm, model: "binary" as const })),
  { algorithm: "gac", model: "alldiff" },
  { algorithm: "gac-mrv", model: "alldiff" },
];

/** Rows of name, puzzle, model, algorithm, assignments and checks. */
const EXPECTED = readFileSync("tests/fixtures/counts.tsv", "utf8")
  .split("\n")
  .map((row) => row.split("\t"));

async function measure(bench: Bench, page: Page, name: string, options: SolveOptions): Promise<string[]> {
  const { algorithm, model } = options;
  const [, puzzle = "", , , assignments, checks] =
    EXPECTED.find((row) => row[0] === name && row[2] === model && row[3] === algorithm) ?? [];
  const timeOf = (run: Run) => {
    if (run.assignments === Number(assignments) && run.checks === Number(checks)) return run.ms;
    throw new Error(`The counts of ${algorithm} under ${model} on ${name} are not the expected ones.`);
  };
  const threadMs = await threadClock(page);
  const [native = 0, wasm = 0] = await bestOf(ROUNDS, [
    () => Math.min(...bench.native<Run[]>(["solve", options], `${puzzle}\n`.repeat(3)).map(timeOf)),
    async () => {
      const before = await threadMs();
      const { runs, elapsedMs } = await page.evaluate(
        ({ puzzle, options, spanMs }) => {
          const start = performance.now();
          const runs = [];
          while (performance.now() - start < spanMs) runs.push(gridlab.solve(puzzle, options));
          return { runs, elapsedMs: performance.now() - start };
        },
        { puzzle, options, spanMs: SPAN_MS },
      );
      // A run reports elapsed time. One of many short runs is undisturbed, but long ones may all have
      // had only a share of the processor.
      if (runs.length >= MANY_RUNS) return Math.min(...runs.map(timeOf));
      const share = Math.min(1, ((await threadMs()) - before) / elapsedMs);
      return share * mean(runs.map(timeOf));
    },
  ]);
  return [
    `\`${name}\`, \`${model}\`, \`${algorithm}\``,
    count(Number(checks)),
    duration(native),
    against(wasm, native),
  ];
}

export default {
  title: "The textbook algorithms",
  async run(bench) {
    const page = await bench.module();
    const rows = [];
    for (const name of EXAMPLES) {
      for (const options of SEARCHES) rows.push(await measure(bench, page, name, options));
    }
    return table(["Search", "Checks", "Native", "Wasm (ratio to native)"], rows);
  },
} satisfies Section;
