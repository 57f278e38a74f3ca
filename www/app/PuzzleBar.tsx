import { _examples } from "gridlab/shell";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PuzzleTools } from "../open/PuzzleTools.tsx";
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
  return (
    <div class="puzzle-bar">
      <Examples />
      <PuzzleTools />
      <button type="button" onClick={copyLink}>
        Copy link
      </button>
    </div>
  );
}
