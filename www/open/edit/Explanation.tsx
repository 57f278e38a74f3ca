import { useSignal } from "@preact/signals";
import type { Ambiguity, Explanation as Explained, Puzzle, Repair } from "gridlab";
import { _facts } from "gridlab/shell";
import type { JSX } from "preact";
import { Board } from "../../board/Board.tsx";
import { sceneOf } from "../../board/scene.ts";
import { Alert } from "../../ui/Field.tsx";
import { counted } from "../../ui/text.ts";
import { marked } from "../marks.ts";
import type { Answer } from "../useAnswer.ts";
import { change, sketch } from "./draft.ts";

const MENDS_AT_FIRST = 4;

/** Keeps "r1c2 = 5" and "3 (21)" each on one line. */
function unbroken(sentence: string): string {
  return sentence.replaceAll(" = ", "\u00a0=\u00a0").replaceAll(" (", "\u00a0(");
}

function Mends({ repairs }: { repairs: Repair[] }): JSX.Element | null {
  const all = useSignal(false);
  if (repairs.length === 0) return null;
  const shown = all.value ? repairs : repairs.slice(0, MENDS_AT_FIRST);
  return (
    <div class="editor-offers">
      {shown.map(({ label, puzzle, cell, sum, unique }) => (
        <button
          key={label}
          type="button"
          onClick={() => change(puzzle, cell ?? sketch.value.givens.length + (sum ?? 0))}
        >
          Change {label} <span class="note">{unique ? "one solution" : "solvable"}</span>
        </button>
      ))}
      {repairs.length > MENDS_AT_FIRST && (
        <button type="button" class="quiet" onClick={() => (all.value = !all.value)}>
          {all.value ? "Show fewer" : `Show all ${repairs.length} changes`}
        </button>
      )}
    </div>
  );
}

function TwoSolutions({ puzzle, ambiguity }: { puzzle: Puzzle; ambiguity: Ambiguity }): JSX.Element {
  const { first, second, differences, givens } = ambiguity;
  const figure = (solution: string, title: string): JSX.Element => {
    const plain = sceneOf(_facts(puzzle), solution);
    const scene = marked(plain, [{ cells: differences, sums: [] }], {
      fill: "lit",
      frame: "solid",
      says: "differs",
    });
    return (
      <figure>
        <Board scene={scene} label={title} />
        <figcaption>{title}</figcaption>
      </figure>
    );
  };
  return (
    <>
      <div class="editor-offers">
        <button type="button" onClick={() => change(ambiguity.puzzle, givens[0]?.cell)}>
          Add {counted(givens.length, "given")} to make it unique <span class="note">keeps solution A</span>
        </button>
      </div>
      <div class="two-solutions" aria-live="off">
        {figure(first, "Solution A")}
        {figure(second, "Solution B")}
      </div>
    </>
  );
}

interface Props {
  puzzle: Puzzle;
  answer: Answer<Explained>;
  /** The broken rules have been told already, so only the mends are news. */
  broken: boolean;
}

/** Why a puzzle has no solution or several, and the changes that would leave it one. */
export function Explanation({ puzzle, answer: { value, error }, broken }: Props): JSX.Element | null {
  if (error) return <Alert message={error} />;
  if (!value) return broken ? null : <p class="note">Looking for the cause…</p>;
  const { sentences, repairs, ambiguity } = value;
  return (
    <>
      {!broken && (
        <div class="editor-sentences">
          {sentences.map((sentence) => (
            <p key={sentence}>{unbroken(sentence)}</p>
          ))}
        </div>
      )}
      <Mends repairs={repairs} />
      {ambiguity && <TwoSolutions puzzle={puzzle} ambiguity={ambiguity} />}
    </>
  );
}
