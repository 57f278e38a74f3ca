import { useSignal } from "@preact/signals";
import type { Run } from "gridlab";
import type { JSX } from "preact";
import { hrefTo } from "../app/route.ts";
import { Counters, endingOf } from "../solve/Outcome.tsx";
import { RunStates, VariableList } from "../solve/RunStates.tsx";
import { algorithmFacts } from "../ui/algorithms.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { withChoices } from "../ui/SearchOptions.tsx";
import { thousands } from "../ui/text.ts";
import { choicesBehind } from "./choices.ts";
import { figureCells, figureHeadings } from "./RunFigures.tsx";
import type { Entry, Session } from "./session.ts";

const PAGE = 25;

function RunDialog({ title, run, onClose }: { title: string; run: Run; onClose: () => void }): JSX.Element {
  const { puzzle, solution, algorithm } = run;
  const hasSteps = algorithmFacts(algorithm).isTextbook && run.ms > 0;
  const choices = withChoices({ extra: {} }, choicesBehind(run));
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div class="stack run-detail">
        <div class="row">
          <p>{endingOf(run)}</p>
          {hasSteps && (
            <a class="button" href={hrefTo({ view: "step", puzzle, algorithm, step: null, ...choices })}>
              Watch it in the Step view
            </a>
          )}
        </div>
        <RunStates puzzle={puzzle} solution={solution} />
        {solution && <VariableList puzzle={puzzle} solution={solution} />}
        <Counters run={run} />
      </div>
    </Dialog>
  );
}

interface Props {
  session: Session;
  group: number | undefined;
  contender: number;
  label: string;
}

/** The runs behind one row of the summary. */
export function RunList({ session, group, contender, label }: Props): JSX.Element {
  const shown = useSignal(PAGE);
  const opened = useSignal<Entry | undefined>(undefined);
  // Reading the report draws the list again as runs come in.
  const { groups } = session.report.value;
  const entries = session.entriesOf(group);
  const openedRun = opened.value && session.run(opened.value, contender);
  return (
    <div class="run-list">
      <table aria-label={`Runs of ${label}, ${groups[group ?? -1]?.label ?? "all problems"}`}>
        <thead>
          <tr>
            <th scope="col">Problem</th>
            {figureHeadings(session)}
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          {entries.slice(0, shown.value).map((entry) => {
            const run = session.run(entry, contender);
            return (
              <tr key={entry.number}>
                <th scope="row">
                  <button type="button" class="quiet" disabled={!run} onClick={() => (opened.value = entry)}>
                    {entry.name}
                  </button>
                </th>
                {figureCells(session, entry, contender)}
                <td>{session.ending(entry, contender)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {entries.length > shown.value && (
        <button type="button" class="quiet" onClick={() => (shown.value += 4 * PAGE)}>
          Show more of the {thousands(entries.length)} runs
        </button>
      )}
      {openedRun && (
        <RunDialog
          title={`${label} on ${opened.value?.name}`}
          run={openedRun}
          onClose={() => (opened.value = undefined)}
        />
      )}
    </div>
  );
}
