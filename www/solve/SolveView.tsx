import "./solve.css";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { amend, facts, hrefTo, navigate, type Route, route } from "../app/route.ts";
import { openEditor } from "../open/tools.ts";
import { AlgorithmField, ModelField } from "../ui/algorithms.tsx";
import { Alert, NumberField } from "../ui/Field.tsx";
import { MEANINGS } from "../ui/glossary.ts";
import { messageOf } from "../ui/text.ts";
import { Counters, endingOf } from "./Outcome.tsx";
import { RunStates, VariableList } from "./RunStates.tsx";
import { error, latest, limitsOf, searching, solve, stop } from "./session.ts";

const EXPERIMENTS = [
  ["classic", "Four classic algorithms, 3 to 6 rows"],
  ["models", "FC against GAC under both models"],
  ["sudoku", "The three example Sudokus"],
] as const;

function Limits({ extra }: Pick<Route, "extra">): JSX.Element {
  const set = (name: string) => (text: string) => {
    const { [name]: _, ...others } = extra;
    amend({ extra: text ? { ...others, [name]: text } : others });
  };
  // Limits open the section, but only the person closes it.
  const section = useRef<HTMLDetailsElement>(null);
  const isSet = Boolean(extra.seconds || extra.checks);
  useLayoutEffect(() => {
    if (isSet && section.current) section.current.open = true;
  }, [isSet]);
  return (
    <details ref={section}>
      <summary>Limits</summary>
      <div class="fields">
        <NumberField
          label="Time limit, seconds"
          placeholder="60"
          decimal
          value={extra.seconds ?? ""}
          onChange={set("seconds")}
        />
        <NumberField
          label="Most checks"
          placeholder="no limit"
          value={extra.checks ?? ""}
          onChange={set("checks")}
        />
      </div>
    </details>
  );
}

function Settings({ algorithm, model, extra }: Route): JSX.Element {
  const blindToRepeats = model === "alldiff" && /^(bt|fc)/.test(algorithm);
  return (
    <>
      <div class="fields">
        <AlgorithmField value={algorithm} onChange={(algorithm) => amend({ algorithm })} />
        <ModelField value={model} onChange={(model) => amend({ model })} />
      </div>
      <p class="note">
        {MEANINGS[algorithm]} {algorithm !== "fast" && MEANINGS[model]}{" "}
        {blindToRepeats &&
          "This algorithm notices a repeated digit only when a row is all but full, so it may not finish."}
      </p>
      <Limits extra={extra} />
      {algorithm === "fast" && extra.checks && (
        <p class="note">This algorithm counts no checks, so only the time limit holds.</p>
      )}
    </>
  );
}

/** Runs every algorithm on the puzzle, within the same limits. */
function compare(): void {
  try {
    const limits = Object.entries(limitsOf(route.value.extra)).filter(([, limit]) => limit !== null);
    const parameters = Object.fromEntries(limits.map(([name, limit]) => [name, String(limit)]));
    error.value = "";
    navigate({ view: "compare", extra: { preset: "current", ...parameters } });
  } catch (cause) {
    error.value = messageOf(cause);
  }
}

/** On a phone the final board arrives above the buttons, and would push the counts off the screen. */
function useOutcomeInView(panel: RefObject<HTMLElement | null>): void {
  const wasSearching = useRef(false);
  useEffect(() => {
    if (wasSearching.current && !searching.value) {
      panel.current?.querySelector(".counters")?.scrollIntoView({ block: "nearest" });
    }
    wasSearching.current = searching.value;
  }, [searching.value]);
}

export function SolveView(): JSX.Element {
  const { puzzle } = route.value;
  const run = latest.value?.puzzle === puzzle ? latest.value : undefined;
  // A search left running would distort the times of another view.
  useEffect(() => stop, [puzzle]);
  const panel = useRef<HTMLElement>(null);
  useOutcomeInView(panel);

  return (
    <div class="solve">
      <section class="stack" aria-labelledby="solve-title">
        <h2 id="solve-title">{facts.value.description}</h2>
        <RunStates puzzle={puzzle} solution={run?.solution ?? null} />
        <p class="note">{MEANINGS[facts.value.kind]}</p>
      </section>
      <section class="stack solve-panel" aria-label="Search" ref={panel}>
        <Settings {...route.value} />
        <div class="row">
          <button type="button" class="primary" onClick={() => solve(route.value)}>
            Solve
          </button>
          <button type="button" aria-disabled={!searching.value} onClick={stop}>
            Stop
          </button>
          <button type="button" onClick={compare}>
            Compare
          </button>
        </div>
        <Alert message={error.value} />
        <p role="status" class="ending">
          {searching.value ? "Searching…" : run && endingOf(run)}
        </p>
        {run?.status === "unsolvable" && (
          <button type="button" onClick={() => openEditor(puzzle)}>
            Explain why
          </button>
        )}
        {run && <Counters run={run} />}
        <nav class="experiments" aria-labelledby="experiments-title">
          <h3 id="experiments-title">Whole experiments, in one click</h3>
          {EXPERIMENTS.map(([preset, title]) => (
            <a key={preset} href={hrefTo({ view: "compare", extra: { preset } })}>
              {title}
            </a>
          ))}
        </nav>
      </section>
      {run?.solution && <VariableList puzzle={puzzle} solution={run.solution} />}
    </div>
  );
}
