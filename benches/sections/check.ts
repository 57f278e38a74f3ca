// Solving and proving unique: natively, in wasm, and by each baseline program.

import { spawnSync } from "node:child_process";
import type { Page } from "@playwright/test";
import type { Check } from "gridlab";
import {
  type Baseline,
  type Bench,
  CALLER,
  PIPES,
  type PuzzleSet,
  type Section,
  threadClock,
} from "../bench.ts";
import { against, bestOf, count, duration, quantile, table } from "../report.ts";

const ROUNDS = 5;
const SPAN_MS = 100;
/** A baseline that needs longer for one set is given up. */
const BASELINE_LIMIT_MS = 120_000;

type Answer = Pick<Check, "solutions" | "solution"> & { ms: number };

/** Timers of the whole list in wasm: in one call, and in a call of `check(text)` for each puzzle. */
async function wasmTimers(page: Page, puzzles: string[]) {
  const list = await page.evaluateHandle((text) => {
    return { lines: text.split("\n"), bytes: new TextEncoder().encode(text) };
  }, puzzles.join("\n"));
  const threadMs = await threadClock(page);
  return [true, false].map((oneCall) => async () => {
    const before = await threadMs();
    const passes = await list.evaluate(
      ({ lines, bytes }, { oneCall, spanMs }) => {
        const start = performance.now();
        for (let passes = 1; ; passes++) {
          if (oneCall) gridlab._countUnique(bytes);
          else for (const line of lines) gridlab.check(line);
          if (performance.now() - start >= spanMs) return passes;
        }
      },
      { oneCall, spanMs: SPAN_MS },
    );
    return ((await threadMs()) - before) / passes;
  });
}

/** The baseline's own time, or else why it has none. Throws if it disagrees with `answers`. */
function timeBaseline({ name, command }: Baseline, set: PuzzleSet, answers: Answer[]): number | string {
  const input = `${set.puzzles.join("\n")}\n`;
  const ran = spawnSync(command, { ...PIPES, shell: true, cwd: CALLER, input, timeout: BASELINE_LIMIT_MS });
  if (ran.status === 126 || ran.status === 127) throw new Error(`${name}: ${ran.stderr.trim()}`);
  if (ran.status !== 0) return ran.signal === "SIGTERM" ? "too slow" : "refuses";
  const counts = ran.stdout.trim().split(/\s+/);
  const wrong = answers.findIndex(
    ({ solutions }, index) =>
      ["none", "unique", "multiple"][Math.min(Number(counts[index]), 2)] !== solutions,
  );
  if (wrong >= 0) throw new Error(`${name} and Gridlab disagree on ${set.puzzles[wrong]}`);
  const seconds = Number(ran.stderr.trim().split("\n").at(-1));
  if (!(seconds > 0)) throw new Error(`${name} did not end its standard error with its time in seconds.`);
  return 1000 * seconds;
}

async function measure(bench: Bench, page: Page, set: PuzzleSet) {
  const { puzzles } = set;
  const text = puzzles.join("\n");
  const answers = bench.native<Answer[]>(["answers"], text);
  // This also warms the browser up.
  const inWasm = await page.evaluate((lines) => lines.map((line) => gridlab.check(line)), puzzles);
  const wrong = answers.findIndex(
    ({ solutions, solution }, index) =>
      inWasm[index]?.solutions !== solutions || inWasm[index].solution !== solution,
  );
  if (wrong >= 0) throw new Error(`Wasm and native disagree on ${puzzles[wrong]}`);

  const baselines = bench.settings.baselines.map((baseline) => {
    const first = timeBaseline(baseline, set, answers);
    // Noise matters little to a run of seconds.
    const again = () =>
      Number(typeof first === "number" && first < 2000 ? timeBaseline(baseline, set, answers) : first);
    return { first, again };
  });
  const times = await bestOf(ROUNDS, [
    () => bench.native<number>(["time-check", SPAN_MS], text),
    () => bench.native<number>(["time-calls", SPAN_MS], text),
    ...(await wasmTimers(page, puzzles)),
    ...baselines.map(({ again }) => again),
  ]);
  const [native = 0, nativeCalls = 0, wasm = 0, wasmCalls = 0, ...others] = times.map(
    (ms) => ms / puzzles.length,
  );
  const slowest = quantile(
    answers.map(({ ms }) => ms),
    1,
  );
  const rivals = baselines.map(({ first }, index) =>
    typeof first === "string" ? first : against(others[index] ?? 0, native),
  );
  return {
    core: [
      set.name,
      count(puzzles.length),
      duration(native),
      duration(slowest),
      against(wasm, native),
      ...rivals,
    ],
    calls: [set.name, duration(nativeCalls), against(wasmCalls, nativeCalls)],
  };
}

export default {
  title: "Solving and proving unique",
  async run(bench) {
    const page = await bench.module();
    const rows = [];
    for (const set of bench.sets()) rows.push(await measure(bench, page, set));
    const baselines = bench.settings.baselines.map(({ name }) => name);
    return [
      "Mean time a puzzle, and in brackets its ratio to our native time.",
      table(
        ["Set", "Puzzles", "Native", "Its slowest", "Wasm", ...baselines],
        rows.map(({ core }) => core),
      ),
      "The same through the public interfaces, which detect the layout and give JSON or a JavaScript object.",
      table(
        ["Set", "Native", "Wasm"],
        rows.map(({ calls }) => calls),
      ),
    ].join("\n\n");
  },
} satisfies Section;
