import type { JSX } from "preact";
import { hrefTo, puzzle } from "../app/route.ts";
import { exhibits } from "../gallery/titles.ts";

/** The two puzzles, and the textbook's two problems. */
const FAVOURITES = ["tenner-5-rows-a", "sudoku-1", "australia", "8-queens"];

const EXPERIMENTS = [
  ["classic", "Four classic algorithms, 3 to 6 rows"],
  ["models", "FC against GAC under both models"],
  ["sudoku", "The three example Sudokus"],
  ["queens", "Queens, from 4 to 24"],
] as const;

/** What most people come for, each one click away. */
export function Shortcuts(): JSX.Element {
  const others = exhibits.value.filter(
    (each) => FAVOURITES.includes(each.name) && each.puzzle !== puzzle.value,
  );
  return (
    <div class="shortcuts">
      <nav aria-labelledby="problems-title">
        <h3 id="problems-title">Try another problem</h3>
        {others.map(({ name, title, puzzle }) => (
          <a key={name} href={hrefTo({ puzzle })}>
            {title}
          </a>
        ))}
      </nav>
      <nav aria-labelledby="experiments-title">
        <h3 id="experiments-title">Run a whole experiment</h3>
        {EXPERIMENTS.map(([preset, title]) => (
          <a key={preset} href={hrefTo({ view: "compare", extra: { preset } })}>
            {title}
          </a>
        ))}
      </nav>
    </div>
  );
}
