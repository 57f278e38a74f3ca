import "./solve.css";
import type { Run } from "gridlab";
import { _facts, type PuzzleFacts } from "gridlab/shell";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { copy } from "../app/share.ts";
import { Board } from "../board/Board.tsx";
import { sceneOf } from "../board/scene.ts";

interface StatesProps {
  puzzle: string;
  solution: Run["solution"];
  paper?: boolean;
}

/** The initial state, and beside it the final one if there is a solution. */
export function RunStates({ puzzle, solution, paper }: StatesProps): JSX.Element {
  const states = useMemo(() => {
    const facts = _facts(puzzle);
    const initial = { title: "Initial state", scene: sceneOf(facts) };
    return solution ? [initial, { title: "Final state", scene: sceneOf(facts, solution) }] : [initial];
  }, [puzzle, solution]);
  return (
    <div class="run-states">
      {states.map(({ title, scene }) => (
        <figure key={title}>
          <Board scene={scene} label={title} paper={paper} />
          {solution && <figcaption>{title}</figcaption>}
        </figure>
      ))}
    </div>
  );
}

/** One line for each row: "r1c1 = 6, r1c2 = 4, …". */
function assignmentList({ names, rows, columns }: PuzzleFacts, solution: string): string {
  const values = names.map((name, cell) => `${name} = ${solution[cell]}`);
  return Array.from({ length: rows }, (_, row) =>
    values.slice(row * columns, (row + 1) * columns).join(", "),
  ).join("\n");
}

/** Every variable's final value, to read or copy. */
export function VariableList({ puzzle, solution }: { puzzle: string; solution: string }): JSX.Element {
  const list = useMemo(() => assignmentList(_facts(puzzle), solution), [puzzle, solution]);
  return (
    <div class="variable-list">
      <div class="row">
        <strong>Final value of every variable</strong>
        <button type="button" class="quiet screen-only" onClick={() => copy(list, "Values")}>
          Copy values
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre tabIndex={0}>{list}</pre>
    </div>
  );
}
