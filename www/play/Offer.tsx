import "./offer.css";
import { _facts } from "gridlab/shell";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { facts, hrefTo } from "../app/route.ts";
import { sceneOf } from "../board/scene.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { EASY_PUZZLES } from "./arrival.ts";
import { setAside } from "./aside.ts";
import { isReadable, isStarted, OWN_SLOT, type Place, storedGames } from "./store.ts";
import { KINDS } from "./words.ts";

interface Offered extends Place {
  title: string;
  cells?: string;
}

/** An easy puzzle of each kind, after the last game if that is unfinished. */
function offered(): Offered[] {
  const easy = KINDS.map(([kind, name]) => ({
    puzzle: EASY_PUZZLES[kind],
    slot: OWN_SLOT,
    title: `Easy ${name}`,
  }));
  const last = storedGames()
    .filter(isReadable)
    .find(({ status }) => isStarted(status) && !status.solved);
  if (!last) return easy;
  const others = easy.filter(({ puzzle }) => puzzle !== last.puzzle);
  return [{ ...last, title: "Go on with your game", cells: last.status.cells }, ...others];
}

/** What Play shows while the problem is not one of the two puzzles. */
export function Offer(): JSX.Element {
  const { puzzle: problem, description } = facts.value;
  const games = useMemo(offered, []);
  return (
    <section class="stack play-offer" aria-label="Puzzles to play">
      <h2>Pick a puzzle to play</h2>
      <ul>
        {games.map(({ puzzle, slot, title, cells }) => (
          <li key={title}>
            <a
              class="button"
              href={hrefTo({ puzzle, extra: slot === OWN_SLOT ? {} : { game: slot } })}
              onClick={() => setAside(problem)}
            >
              <Thumbnail scene={sceneOf(_facts(puzzle), cells)} />
              {title}
            </a>
          </li>
        ))}
      </ul>
      <p class="note">
        Play is for Tenner Grid and Sudoku. Your problem ({description}) is kept, and the game’s menu leads
        back to it. You can also <a href={hrefTo({ view: "step" })}>watch it being searched</a>.
      </p>
    </section>
  );
}
