import { useSignal } from "@preact/signals";
import { _facts } from "gridlab/shell";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hrefTo } from "../app/route.ts";
import type { Session } from "./session.ts";
import { isReadable, isStarted, keyOf, OWN_SLOT, type ReadableGame, remove, storedGames } from "./store.ts";
import { capitalised, clockTime, dotted } from "./words.ts";

function GameLink({ game, onClick }: { game: ReadableGame; onClick: () => void }): JSX.Element {
  const { puzzle, slot, status, label } = game;
  const { kind, rows } = _facts(puzzle);
  const when = new Date(label.played * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <a href={hrefTo({ puzzle, extra: slot === OWN_SLOT ? {} : { game: slot } })} onClick={onClick}>
      <b>{dotted(kind === "sudoku" ? "Sudoku" : `Tenner Grid, ${rows} rows`, capitalised(label.grade))}</b>
      <span>
        {dotted(
          status.solved ? "✓ Solved" : `${status.filled} of ${status.blanks} filled`,
          clockTime(status.ms),
        )}
      </span>
      <span class="note">{dotted(label.title, when)}</span>
    </a>
  );
}

export function RecentGames({ session, onChosen }: { session: Session; onChosen: () => void }): JSX.Element {
  const [games, setGames] = useState(() =>
    storedGames().filter((game) => !isReadable(game) || isStarted(game.status)),
  );
  // Removing cannot be undone, so it takes a second press.
  const doomed = useSignal("");
  if (games.length === 0) return <p>No games are saved yet. A game is listed here from its first move.</p>;
  return (
    <ul class="play-recent">
      {games.map((game) => {
        const key = keyOf(game);
        function onRemove(): void {
          if (doomed.value === key) {
            remove(game);
            setGames(games.filter((other) => other !== game));
          }
          doomed.value = key;
        }
        return (
          <li key={key}>
            {isReadable(game) ? (
              <GameLink game={game} onClick={onChosen} />
            ) : (
              <p class="note">A saved game that cannot be read. {game.damage}</p>
            )}
            {key === keyOf(session.place.value) ? (
              <span class="note">Open now</span>
            ) : (
              <button type="button" class="quiet" onClick={onRemove}>
                {doomed.value === key ? "Really remove" : "Remove"}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
