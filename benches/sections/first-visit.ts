import type { Section } from "../bench.ts";
import { scriptReport } from "../script.ts";

export default {
  title: "First visit",
  run: async () => scriptReport("scripts/first-visit"),
} satisfies Section;
