import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { amend, facts, hrefTo, route } from "../app/route.ts";
import { Board } from "../board/Board.tsx";
import { sceneOf } from "../board/scene.ts";
import { ModelField } from "../ui/algorithms.tsx";
import { earlier, listEarlier } from "./archive.ts";
import { isOpen, openFile, startFrom } from "./form.ts";
import { runPreset } from "./lab.ts";
import { SettingsForm } from "./SettingsForm.tsx";

const ASSIGNMENTS = [
  {
    preset: "classic",
    title: "Four classic algorithms",
    detail: "BT, BT+MRV, FC and FC+MRV: median checks over five random Tenner Grids each of 3 to 6 rows.",
  },
  {
    preset: "models",
    title: "FC against GAC",
    detail: "Both under the binary and the alldiff model, on five random Tenner Grids each of 3 to 8 rows.",
  },
  {
    preset: "sudoku",
    title: "Three Sudokus",
    detail: "Nodes visited and time for every algorithm, on each of the three example Sudokus.",
  },
];

function FileOpener(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="quiet compare-file" onClick={() => input.current?.click()}>
        Load a list or an experiment…
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void openFile(file);
          // Choosing the same file again should open it again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

function Earlier(): JSX.Element | null {
  useEffect(() => void listEarlier(), []);
  if (earlier.value.length === 0) return null;
  return (
    <details class="launcher-earlier">
      <summary>Earlier experiments</summary>
      <ul>
        {earlier.value.map(({ mark, title, begun }) => (
          <li key={mark}>
            <a href={hrefTo({ extra: { results: mark } })}>{title}</a>{" "}
            <span class="note">
              {new Date(begun).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The ways to start an experiment. It shrinks to a row of buttons to make room for results. */
export function Launcher({ compact }: { compact: boolean }): JSX.Element {
  return (
    <div class={`launcher screen-only${compact ? " compact" : ""}`}>
      {!compact && (
        <figure>
          <h2>{facts.value.description}</h2>
          <Board label="Current puzzle" scene={sceneOf(facts.value)} />
        </figure>
      )}
      <div class="launcher-ways">
        <section>
          <h2>Every algorithm on this puzzle</h2>
          <div class="launcher-current">
            <button type="button" class="primary" onClick={() => runPreset("current")}>
              Compare
            </button>
            <span class="note">on the current puzzle.</span>
            <ModelField value={route.value.model} onChange={(model) => amend({ model })} />
          </div>
        </section>
        <section>
          <h2>Whole experiments, in one click</h2>
          {ASSIGNMENTS.map(({ preset, title, detail }) => (
            <button key={preset} type="button" class="assignment" onClick={() => startFrom(preset)}>
              <strong>{title}</strong> <span>{detail}</span>
            </button>
          ))}
        </section>
      </div>
      <div class="launcher-own">
        <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
          <summary>Your own experiment</summary>
          <SettingsForm />
        </details>
        <Earlier />
        <FileOpener />
      </div>
    </div>
  );
}
