import type { JSX } from "preact";
import { urlTo } from "../app/route.ts";
import { copy } from "../app/share.ts";
import type { Player } from "./player.ts";

export const puzzleUrl = (): string => urlTo({ extra: {} });

/** Through the system's share sheet, or else the clipboard. */
async function send(url: string, title: string): Promise<void> {
  try {
    await navigator.share({ title, url });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copy(url, "Link");
  }
}

export function Share({ player, onSent }: { player: Player; onSent: () => void }): JSX.Element {
  function share(url: string): void {
    void send(url, player.facts.description).then(onSent);
  }
  const progressUrl = (): string =>
    urlTo({ extra: { progress: player.session.change((game) => game.progress()) } });
  return (
    <div class="stack">
      <button type="button" class="primary" onClick={() => share(puzzleUrl())}>
        The puzzle alone
      </button>
      <button type="button" onClick={() => share(progressUrl())}>
        With my progress
      </button>
      <p class="note">
        {"share" in navigator ? "Either is sent as a link." : "Either is copied as a link."} Progress is your
        digits, notes and time: it lets a friend help, or you go on with another device.
      </p>
    </div>
  );
}
