import type { Run } from "gridlab";
import type { JSX } from "preact";
import { AlgorithmName } from "../ui/algorithms.tsx";
import type { TermName } from "../ui/glossary.ts";
import { Term } from "../ui/Term.tsx";
import { counted, duration, thousands } from "../ui/text.ts";

/** How a run ended, in a sentence or two. */
export function endingOf({ status, checks, assignments, reason }: Run): string {
  const work = checks === null ? counted(assignments, "assignment") : counted(checks, "check");
  const ending = {
    solved: "Solved.",
    unsolvable: "This puzzle has no solution.",
    stopped: `The search stopped after ${work}.`,
  }[status];
  return reason ? `${ending} ${reason}` : ending;
}

/** A run's counters and time. */
export function Counters({ run }: { run: Run }): JSX.Element {
  const textbook = run.checks !== null;
  const rows: [TermName, string, string | false][] = [
    ["assignment", "Assignments", thousands(run.assignments)],
    ["check", "Consistency checks", run.checks === null ? "not counted" : thousands(run.checks)],
    ["pruned", "Values pruned", textbook && thousands(run.pruned)],
    ["backtrack", "Backtracks", thousands(run.backtracks)],
    ["time", "Time", run.ms > 0 && duration(run.ms)],
  ];
  return (
    <table class="counters">
      <caption>
        <AlgorithmName algorithm={run.algorithm} />
        {textbook && `, ${run.model} model`}
      </caption>
      <tbody>
        {rows.map(
          ([term, title, figure]) =>
            figure && (
              <tr key={term}>
                <th scope="row">
                  <Term name={term}>{title}</Term>
                </th>
                <td class="number">{figure}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
