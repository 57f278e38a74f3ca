import { COMMAND_LINE, type Section } from "../bench.ts";
import { scriptReport } from "../script.ts";

export default {
  title: "Instructions of the textbook algorithms",
  run: async () => scriptReport("scripts/count-instructions", COMMAND_LINE),
} satisfies Section;
