import { spawnSync } from "node:child_process";
import { COMMAND_LINE, PIPES, type Section } from "../bench.ts";

export default {
  title: "Instructions of the textbook algorithms",
  async run() {
    const { status, stdout, stderr } = spawnSync("scripts/count-instructions", [COMMAND_LINE], PIPES);
    if (!stdout.trim()) return `Not measured: ${stderr.trim()}`;
    // A complaint, such as a missed target, follows the figures.
    return `\`\`\`\n${stdout.trimEnd()}\n\`\`\`${status === 0 ? "" : `\n\n${stderr.trim()}`}`;
  },
} satisfies Section;
