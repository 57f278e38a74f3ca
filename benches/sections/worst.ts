// The slowest of many seeded tries, for each kind of grid in native/awkward.rs.

import type { Section } from "../bench.ts";
import { count, duration, quantile, table } from "../report.ts";

interface Family {
  name: string;
  ms: number[];
  unsolvable: number;
  unfinished: number;
  slowest: string;
}

export default {
  title: "Worst cases of `check`",
  async run(bench) {
    const { tries } = bench.settings;
    const families = bench.native<Family[]>(["worst", tries]);
    const rows = families.map(({ name, ms, unsolvable, unfinished }) => [
      name,
      count(unsolvable),
      count(unfinished),
      ...[0.5, 0.99, 0.999].map((share) => duration(quantile(ms, share))),
      `${unfinished > 0 ? "over " : ""}${duration(quantile(ms, 1))}`,
    ]);
    const slowest = families.toSorted((a, b) => quantile(b.ms, 1) - quantile(a.ms, 1))[0]?.slowest;
    return [
      `${count(tries)} seeded tries a line, native. Tenner Grids have 2 to 12 rows.`,
      table(["Grids", "No solution", "Unfinished", "Median", "99%", "99.9%", "Slowest"], rows),
      `The slowest of all:\n\n    ${slowest}`,
    ].join("\n\n");
  },
} satisfies Section;
