import { _facts, type PuzzleFacts } from "gridlab/shell";

const LONGEST = 20_000;

/** A problem's facts, unless its text is so long that the page would stall on it. No puzzle's is. */
export function quickFacts(problem: string): PuzzleFacts | undefined {
  return problem && problem.length <= LONGEST ? _facts(problem) : undefined;
}
