// Sections whose figures come from a script of their own.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { PIPES } from "./bench.ts";

/** What a script prints, as a code block. Its complaint, such as a missed target, follows. */
export function scriptReport(script: string, ...words: string[]): string {
  if (!existsSync(script)) return `Not measured: \`${script}\` is not there.`;
  const { status, stdout, stderr } = spawnSync(script, words, PIPES);
  if (!stdout.trim()) return `Not measured: ${stderr.trim()}`;
  return `\`\`\`\n${stdout.trimEnd()}\n\`\`\`${status === 0 ? "" : `\n\n${stderr.trim()}`}`;
}
