// The six classic algorithms beside release 1's, which were tuned by hand.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Run, SolveOptions } from "gridlab";
import { serveSite } from "../../scripts/static-server.ts";
import { COMMAND_LINE, PIPES, type Section, threadClock } from "../bench.ts";
import { against, bestOf, duration, geometricMean, table } from "../report.ts";

const COMMIT = "286300cdd0cdae8d0b1758eb4bf62b3bc7f0376a";
const FOLDER = "target/release-1";
const ROUNDS = 5;
const SPAN_MS = 200;
const EXAMPLES = {
  "sudoku-2": ".86....1.7.5..8.....2.....4..4...36...85........1............818....42...2.6.3...",
  "tenner-5-rows-a": "6.157...3..97..21........0...1.9.07.354.6..5.0....:21,26,21,21,29,10,28,26,21,22",
};
const ALGORITHMS = ["bt", "bt-mrv", "fc", "fc-mrv", "gac", "gac-mrv"];

function buildRelease1() {
  if (existsSync(`${FOLDER}/${COMMAND_LINE}`)) return;
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("tar", ["-x", "-C", FOLDER], {
    input: execFileSync("git", ["archive", COMMIT], { maxBuffer: 2 ** 30 }),
  });
  execFileSync(`${FOLDER}/scripts/build`, { stdio: ["ignore", 2, 2] });
}

/** Times a search, and notes its counts. */
type Timer = (puzzle: string, options: SolveOptions, counts: Set<string>) => number | Promise<number>;

const countsOf = (run: Run) => [run.assignments, run.checks, run.pruned, run.backtracks].join();

function nativeTimer(program: string): Timer {
  return (puzzle, { algorithm = "" }, counts) => {
    const env = { ...process.env, RAYON_NUM_THREADS: "1" };
    const input = `${puzzle}\n`.repeat(algorithm === "bt" ? 1 : 10);
    const { stdout } = spawnSync(program, ["solve", "-", "--json", "--algorithm", algorithm], {
      ...PIPES,
      input,
      env,
    });
    const runs: Run[] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const run of runs) counts.add(countsOf(run));
    return Math.min(...runs.map(({ ms }) => ms));
  };
}

async function wasmTimer(page: Page): Promise<Timer> {
  const threadMs = await threadClock(page);
  return async (puzzle, options, counts) => {
    const before = await threadMs();
    const { runs, elapsedMs } = await page.evaluate(
      ({ puzzle, options, spanMs }) => {
        const [start, runs] = [performance.now(), [] as Run[]];
        while (performance.now() - start < spanMs) runs.push(gridlab.solve(puzzle, options));
        return { runs, elapsedMs: performance.now() - start };
      },
      { puzzle, options, spanMs: SPAN_MS },
    );
    for (const run of runs) counts.add(countsOf(run));
    // A run reports elapsed time, of which the thread may have had only a share.
    const share = Math.min(1, ((await threadMs()) - before) / elapsedMs);
    return (share * runs.reduce((sum, { ms }) => sum + ms, 0)) / runs.length;
  };
}

export default {
  title: "The classic algorithms beside release 1's",
  async run(bench) {
    buildRelease1();
    const oldSite = await serveSite(`${FOLDER}/dist`);
    const timers = [
      nativeTimer(`${FOLDER}/${COMMAND_LINE}`),
      nativeTimer(COMMAND_LINE),
      await wasmTimer(await bench.module(oldSite)),
      await wasmTimer(await bench.module()),
    ];
    const [rows, nativeRatios, wasmRatios]: [string[][], number[], number[]] = [[], [], []];
    for (const [name, puzzle] of Object.entries(EXAMPLES)) {
      for (const algorithm of ALGORITHMS) {
        const counts = new Set<string>();
        const contestants = timers.map((timer) => () => timer(puzzle, { algorithm }, counts));
        const [oldNative = 0, native = 0, oldWasm = 0, wasm = 0] = await bestOf(ROUNDS, contestants);
        if (counts.size !== 1)
          throw new Error(`The counts of ${algorithm} on ${name} differ: ${[...counts]}.`);
        nativeRatios.push(native / oldNative);
        wasmRatios.push(wasm / oldWasm);
        const times = [
          duration(oldNative),
          against(native, oldNative),
          duration(oldWasm),
          against(wasm, oldWasm),
        ];
        rows.push([`\`${name}\`, \`${algorithm}\``, ...times]);
      }
    }
    oldSite.server.close();
    const [nativeMean, wasmMean] = [nativeRatios, wasmRatios].map(
      (ratios) => `${geometricMean(ratios).toFixed(2)}×`,
    );
    rows.push(["Geometric mean", "", nativeMean ?? "", "", wasmMean ?? ""]);
    return table(["Search, under `binary`", "Release 1, native", "Native", "Release 1, wasm", "Wasm"], rows);
  },
} satisfies Section;
