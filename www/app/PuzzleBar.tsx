import { useSignal } from "@preact/signals";
import { _examples } from "gridlab/shell";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PuzzleTools } from "../open/PuzzleTools.tsx";
import { NewPuzzle } from "./NewPuzzle.tsx";
import { navigate, puzzle } from "./route.ts";
import { copyLink } from "./share.ts";

function Examples(): JSX.Element {
  const examples = useMemo(_examples, []);
  const chosen = examples.find((example) => example.puzzle === puzzle.value);
  return (
    <select
      class="examples"
      aria-label="Examples"
      value={chosen?.name ?? ""}
      onChange={({ currentTarget }) => {
        const example = examples.find(({ name }) => name === currentTarget.value);
        if (example) navigate({ puzzle: example.puzzle });
      }}
    >
      <option value="" disabled>
        Examples
      </option>
      {examples.map(({ name }) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** The ways to change and share the puzzle, the same in every view. */
export function PuzzleBar(): JSX.Element {
  const generating = useSignal(false);
  return (
    <div class="puzzle-bar">
      <Examples />
      <button type="button" aria-label="New puzzle" onClick={() => (generating.value = true)}>
        New
      </button>
      <PuzzleTools />
      <button type="button" onClick={copyLink}>
        Copy link
      </button>
      {generating.value && <NewPuzzle onClose={() => (generating.value = false)} />}
    </div>
  );
}
