import type { Puzzle } from "gridlab";
import type { JSX } from "preact";
import { type Answer, useAnswer } from "./useAnswer.ts";
import type { Finding } from "./worker.ts";

const VERDICTS: Record<Finding, string> = {
  unique: "Unique solution",
  multiple: "Several solutions",
  none: "No solution",
  undecided: "Undecided",
};

/** How many solutions a puzzle has. One that is `broken` needs no search. */
export function useSolutions(puzzle: Puzzle | null, broken: boolean): Answer<Finding> {
  const answer = useAnswer(broken ? null : puzzle, (api, puzzle) => api.check(puzzle));
  return broken ? { value: "none" } : answer;
}

/** The live label. `incomplete` is for a board that cannot be checked yet. */
export function Verdict({
  answer,
  incomplete,
}: {
  answer: Answer<Finding>;
  incomplete?: boolean;
}): JSX.Element {
  const { value, error } = answer;
  const waiting = incomplete ? "Sums incomplete" : error ? `Not checked. ${error}` : "Checking…";
  return (
    <p role="status" class="solutions-label" data-solutions={value}>
      {value ? VERDICTS[value] : waiting}
    </p>
  );
}
