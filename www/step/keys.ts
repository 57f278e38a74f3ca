import type { Signal } from "@preact/signals";
import * as player from "./player.ts";

export const GO_TO_ID = "step-go-to";

const toggle = (setting: Signal<boolean>) => (): void => {
  setting.value = !setting.value;
};
const choose = (size: typeof player.size.value) => (): void => {
  player.size.value = size;
};

/** Each key by its `KeyboardEvent.key`. Presenters' remote controls send Page Down and Page Up. */
export const SHORTCUTS: [keys: string[], meaning: string, act: () => void][] = [
  [["ArrowRight", "PageDown"], "Step", player.stepOn],
  [["ArrowLeft", "PageUp"], "Back", player.stepBack],
  [[" ", "p"], "Play or pause", player.togglePlay],
  [["Escape"], "Stop", player.halt],
  [["Home"], "Go to the start", player.toStart],
  [["End"], "Go to the end", player.toEnd],
  [["g"], "Go to a step by its number", () => document.getElementById(GO_TO_ID)?.focus()],
  [["1"], "Move by check or revision", choose("step")],
  [["2"], "Move by assignment", choose("assignment")],
  [["3"], "Move by dead end", choose("dead-end")],
  [["s"], "Only changes: skip checks that pass, and idle revisions", toggle(player.skipIdle)],
  [["+", "="], "Faster", () => player.changeSpeed(1)],
  [["-"], "Slower", () => player.changeSpeed(-1)],
  [["h"], "Heat map", toggle(player.heatMap)],
  [["d"], "First difference, side by side", () => player.go("difference")],
];

export function keyName(key: string): string {
  const names: Record<string, string> = { ArrowRight: "→", ArrowLeft: "←", " ": "Space", Escape: "Esc" };
  return names[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace("Page", "Page "));
}

/** Whether the focused element has its own use for the key. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea, input[type=text]")) return true;
  if (target.matches("select")) return !["Escape", "PageDown", "PageUp"].includes(key);
  return key === " " && target.matches("button, summary, input[type=checkbox]");
}

/** Returns the way to stop listening. */
export function listenForKeys(): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const act = SHORTCUTS.find(([keys]) => keys.includes(key))?.[2];
    if (!act) return;
    // Escape also closes a term's meaning.
    if (key !== "Escape") event.preventDefault();
    act();
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
