// The ways to start an experiment.

import { _comparePresets } from "gridlab";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { facts, hrefTo } from "../app/route.ts";
import { Board } from "../board/Board.tsx";
import { sceneOf } from "../board/scene.ts";
import { Fold } from "../ui/Fold.tsx";
import { earlier, listEarlier } from "./archive.ts";
import { isOpen, source, submit } from "./form.ts";
import { runPreset } from "./lab.ts";
import { SettingsForm } from "./SettingsForm.tsx";

function Presets(): JSX.Element {
  return (
    <section class="presets" aria-labelledby="presets-title">
      <h2 id="presets-title">Whole experiments, in one click</h2>
      {useMemo(_comparePresets, []).map(({ name, title, detail }) => (
        <button key={name} type="button" onClick={() => runPreset(name)}>
          <strong>{title}</strong> <span>{detail}</span>
        </button>
      ))}
    </section>
  );
}

function Earlier(): JSX.Element | null {
  useEffect(() => void listEarlier(), []);
  if (earlier.value.length === 0) return null;
  return (
    <Fold title="Earlier experiments" class="earlier">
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
    </Fold>
  );
}

/** The whole view, until there is an experiment. */
export function Launcher(): JSX.Element {
  return (
    <div class="launcher">
      <h2>Which algorithm does the least work?</h2>
      <SettingsForm />
      <Presets />
      {source.value === "current" && (
        <figure>
          <Board label="Current problem" scene={sceneOf(facts.value)} />
          <figcaption>{facts.value.description}</figcaption>
        </figure>
      )}
      <Earlier />
    </div>
  );
}

/** The same folded into one row, which `children` share, to leave the screen to the results. */
export function LauncherBar({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="launcher-bar screen-only">
      <div class="row">
        <button
          type="button"
          class="chooser"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          Experiment
        </button>
        {!isOpen.value && (
          <button type="button" title="Runs the experiment as it is set up" onClick={submit}>
            Compare
          </button>
        )}
        <div class="row hand-in">{children}</div>
      </div>
      {isOpen.value && (
        <div class="launcher">
          <SettingsForm />
          <Presets />
          <Earlier />
        </div>
      )}
    </div>
  );
}
