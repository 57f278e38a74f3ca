import "./menu.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { showToast } from "../app/notices.ts";
import { Checkbox } from "../ui/Field.tsx";
import { wayBack } from "./aside.ts";
import { NewGame } from "./NewGame.tsx";
import type { Player } from "./player.ts";
import { changeSettings, settings } from "./settings.ts";

export type Panel = "menu" | "recent" | "share" | "print" | "help";

interface Props {
  player: Player;
  /** Opens a panel, or with none goes back to the board. */
  onOpen: (panel?: Panel) => void;
}

export function GameMenu({ player, onOpen }: Props): JSX.Element {
  const opener = (panel: Panel, text: string): JSX.Element => (
    <button type="button" aria-haspopup="dialog" onClick={() => onOpen(panel)}>
      {text}
    </button>
  );
  function restart(): void {
    player.restart();
    showToast("Restarted. Undo brings everything back.");
    onOpen();
  }
  const { clashes, timer } = settings.value;
  const back = useComputed(wayBack).value;
  return (
    <div class="play-menu stack">
      <NewGame onStarted={() => onOpen()} />
      <section class="stack" aria-label="This game">
        <div class="play-choices">
          <button type="button" onClick={restart}>
            Restart
          </button>
          {opener("share", "Share")}
          {opener("print", "Print")}
        </div>
        <div class="play-choices">
          {opener("recent", "Recent games")}
          {opener("help", "How to play")}
        </div>
        <div class="play-choices">
          <Checkbox
            label="Mark clashes"
            checked={clashes}
            onChange={(clashes) => changeSettings({ clashes })}
          />
          <Checkbox label="Show the time" checked={timer} onChange={(timer) => changeSettings({ timer })} />
        </div>
      </section>
      {back && (
        <button type="button" class="quiet" onClick={back.run}>
          {back.label}
        </button>
      )}
    </div>
  );
}
