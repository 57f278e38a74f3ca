// Presenting: the searches alone, in large type, on the whole screen where the browser allows that.

import { signal } from "@preact/signals";
import type { Shortcut } from "./keys.ts";
import type { Player } from "./player.ts";

export const presenting = signal(false);

export function present(): void {
  presenting.value = true;
  scrollTo(0, 0);
  // Space would press the button that has the focus.
  (document.activeElement as HTMLElement | null)?.blur();
  // A phone or a frame may refuse, and then the window is filled.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(): void {
  if (presenting.value && document.fullscreenElement) void document.exitFullscreen();
  presenting.value = false;
}

/** Those that go before the usual keys. */
export function presentingKeys(player: Player): Shortcut[] {
  return [
    [[" ", "ArrowDown"], "Step", player.stepOn],
    [["ArrowUp"], "Back", player.stepBack],
    [["Escape", "f"], "Leave", stopPresenting],
  ];
}

/** The browser keeps to itself the Escape that leaves the full screen. Returns the way to stop. */
export function followFullScreen(): () => void {
  const onChange = (): void => {
    if (!document.fullscreenElement) stopPresenting();
  };
  document.addEventListener("fullscreenchange", onChange);
  return () => {
    document.removeEventListener("fullscreenchange", onChange);
    stopPresenting();
  };
}
