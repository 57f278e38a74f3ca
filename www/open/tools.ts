// Which dialog is open. Other folders come in through `openEditor` and `openInput`.

import { signal } from "@preact/signals";
import type { Puzzle } from "gridlab";
import { navigate } from "../app/route.ts";

/** Text that was pasted or dropped, or a file. */
export type Input = string | File;

type Tool =
  { name: "open"; input?: Input } | { name: "edit"; puzzle: Puzzle; title: string } | { name: "export" };

const TITLE_PREFIX = "gridlab.title ";
const titles = new Map<Puzzle, string>();

export const tool = signal<Tool | undefined>(undefined);

/** A dialog that gives way to another still reports its own closing, which must not close the other. */
export function closeTool(name: Tool["name"]): void {
  if (tool.value?.name === name) tool.value = undefined;
}

/** Opens the editor, which explains the puzzle. It may break the rules, but must be well formed. */
export function openEditor(puzzle: Puzzle, title = titleOf(puzzle)): void {
  tool.value = { name: "edit", puzzle, title };
}

/** Reads some input and previews it; without any, the dialog opens as it was left. */
export function openInput(input?: Input): void {
  tool.value = { name: "open", input };
}

/** The title that a puzzle was opened with in this tab, or nothing. */
export function titleOf(puzzle: Puzzle): string {
  try {
    return titles.get(puzzle) ?? sessionStorage.getItem(TITLE_PREFIX + puzzle) ?? "";
  } catch {
    return "";
  }
}

/** Makes a puzzle current. The caller has seen that it breaks no rule. */
export function adopt(puzzle: Puzzle, title = ""): void {
  titles.set(puzzle, title);
  try {
    sessionStorage.setItem(TITLE_PREFIX + puzzle, title);
  } catch {
    // The title then lasts until a reload.
  }
  navigate({ puzzle });
  tool.value = undefined;
}
