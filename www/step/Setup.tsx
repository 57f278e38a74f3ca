// Choosing the searches. Each choice is a change of address, which the session then follows.

import type { Algorithm, Model, Pace } from "gridlab";
import type { JSX } from "preact";
import { navigate, route } from "../app/route.ts";
import { AlgorithmField, ModelField, TEXTBOOK_ALGORITHMS } from "../ui/algorithms.tsx";
import { MEANINGS } from "../ui/glossary.ts";
import { Term } from "../ui/Term.tsx";
import { go } from "./player.ts";

interface Search {
  algorithm: Algorithm;
  model: Model;
}

/** The next stronger inference, or for GAC the one before it. */
const RIVALS: Record<Algorithm, Algorithm> = {
  bt: "fc",
  "bt-mrv": "fc-mrv",
  fc: "gac",
  "fc-mrv": "gac-mrv",
  gac: "fc",
  "gac-mrv": "fc-mrv",
  fast: "gac-mrv",
};

const PACES = [
  ["assignments", "By assignment", "Each search waits for the other before its next assignment"],
  ["checks", "Race", "Both have made the same number of checks"],
] as const;

function choose(index: number, search: Search): void {
  const { step2: _step, lesson: _lesson, ...extra } = route.value.extra;
  if (index === 0) navigate({ ...search, step: 0, extra });
  else navigate({ step: 0, extra: { ...extra, algorithm2: search.algorithm, model2: search.model } });
}

export function Pickers({
  algorithm,
  model,
  index,
  paired,
}: Search & { index: number; paired: boolean }): JSX.Element {
  return (
    <div class="step-pickers">
      <AlgorithmField
        label={index === 0 ? "Algorithm" : "Second algorithm"}
        choices={TEXTBOOK_ALGORITHMS}
        value={algorithm}
        onChange={(algorithm) => choose(index, { algorithm, model })}
      />
      <ModelField
        label={index === 0 ? "Model" : "Second model"}
        value={model}
        onChange={(model) => choose(index, { algorithm, model })}
      />
      {paired && <Term name={algorithm}>What it does</Term>}
    </div>
  );
}

export function Meanings({ algorithm, model }: Search): JSX.Element {
  return (
    <p class="note step-meanings">
      {MEANINGS[algorithm]} {algorithm.startsWith("bt") || MEANINGS.revision} {MEANINGS[model]}
    </p>
  );
}

export function PairToggle({ paired }: { paired: boolean }): JSX.Element {
  function toggle(): void {
    const { algorithm, model } = route.value;
    // From the start: the rival may need very long to catch up with a late step.
    if (paired) navigate({ extra: {} });
    else navigate({ step: 0, extra: { algorithm2: RIVALS[algorithm], model2: model } });
  }
  return (
    <button type="button" aria-pressed={paired} onClick={toggle}>
      Side by side
    </button>
  );
}

export function PairControls({ pace }: { pace: Pace }): JSX.Element {
  function setPace(chosen: Pace): void {
    const { step2: _, ...extra } = route.value.extra;
    if (chosen !== pace) navigate({ extra: { ...extra, pace: chosen } });
  }
  return (
    <>
      <fieldset class="step-choice" aria-label="How the two are lined up">
        {PACES.map(([value, label, title]) => (
          <button
            key={value}
            type="button"
            title={title}
            aria-pressed={pace === value}
            onClick={() => setPace(value)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <button type="button" title="To the first assignment that differs (D)" onClick={() => go("difference")}>
        First difference
      </button>
    </>
  );
}
