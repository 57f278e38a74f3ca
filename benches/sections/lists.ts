// Time and memory of the command line on long lists.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Bench, COMMAND_LINE, PIPES, type Section } from "../bench.ts";
import { count, duration, table } from "../report.ts";

const SIZES = [10_000, 100_000];
/** Longer lists repeat these; nothing is remembered from one puzzle to the next. */
const DISTINCT = 2000;

interface Usage {
  elapsedMs: number;
  cpuMs: number;
  peakBytes: number;
}

function row(bench: Bench, name: string, size: number, words: string[]): string[] {
  const runs = [1, 2, 3].map(() => bench.native<Usage>(["usage", COMMAND_LINE, ...words]));
  const least = (figure: keyof Usage) => Math.min(...runs.map((run) => run[figure]));
  const times = [least("cpuMs"), least("elapsedMs")].map((ms) => duration(ms / size));
  return [name, count(size), ...times, `${(least("peakBytes") / 1e6).toFixed(1)} MB`];
}

export default {
  title: "Long lists on the command line",
  async run(bench) {
    const folder = mkdtempSync(join(tmpdir(), "gridlab-bench-"));
    const file = join(folder, "puzzles.txt");
    try {
      const rows = ["tenner", "sudoku"].flatMap((kind) => {
        const words = `generate ${kind} --seed 1 --count ${DISTINCT}`.split(" ");
        const puzzles = execFileSync(COMMAND_LINE, words, PIPES);
        return SIZES.map((size) => {
          writeFileSync(file, puzzles.repeat(size / DISTINCT));
          return row(bench, `\`check --json\`, ${kind}`, size, ["check", file, "--json"]);
        });
      });
      return table(["Command", "Puzzles", "CPU time each", "Elapsed each", "Peak memory"], rows);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
} satisfies Section;
