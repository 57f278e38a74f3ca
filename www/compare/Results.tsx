import { useSignal } from "@preact/signals";
import type { Topic } from "gridlab";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { urlTo } from "../app/route.ts";
import { type LinkAnswer, useLink } from "../app/share.ts";
import { RunStates } from "../solve/RunStates.tsx";
import { algorithmLabel } from "../ui/algorithms.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Alert } from "../ui/Field.tsx";
import { MEANINGS } from "../ui/glossary.ts";
import { counted } from "../ui/text.ts";
import { Charts } from "./charts/Charts.tsx";
import { EXPORTS, saveExperiment, saveExport } from "./files.ts";
import { runLonger } from "./lab.ts";
import { Definitions, Verdict } from "./Prose.tsx";
import { type Statistic, SummaryTable } from "./SummaryTable.tsx";
import type { Session } from "./session.ts";

const WIDE = "(min-width: 64rem)";
const NARROW = "(max-width: 40rem)";

/** While the experiment is too long for a link, Copy link offers a file instead. */
function linkOf(session: Session): LinkAnswer {
  const { refusal } = session.link();
  if (!refusal) return { url: urlTo() };
  return {
    title: "Too long for a link",
    refusal: `${refusal} It opens in the Compare view, with “Load a list or an experiment”.`,
    file: { label: "Save the experiment", save: () => saveExperiment(session) },
  };
}

/** What is left to do, with the button that does it. */
function Offer({ session }: { session: Session }): JSX.Element | null {
  const leftOver = session.leftOver.value.length;
  const stopped = session.report.value.summary.reduce((sum, row) => sum + row.stopped, 0);
  if (leftOver + stopped === 0) return null;
  return (
    <div class="offer screen-only">
      <p>
        {leftOver > 0
          ? `${counted(leftOver, "run")} did not get to finish. The table keeps all that was done.`
          : `${counted(stopped, "run")} reached a limit. Figures that could still rise are marked ≥.`}
      </p>
      {leftOver > 0 ? (
        <button type="button" onClick={() => session.resume()}>
          Continue
        </button>
      ) : (
        <button type="button" onClick={() => runLonger(session)}>
          Run longer (10×)
        </button>
      )}
    </div>
  );
}

function Method({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { settings, method } = session.report.value;
  const meanings = session.settings.algorithms.map((each): [string, string] => [
    algorithmLabel(each),
    MEANINGS[each],
  ]);
  return (
    <Dialog title="How it is counted" wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="stack" tabIndex={0}>
        <Definitions items={method} />
        <h3>This experiment</h3>
        <Definitions items={[...settings.filter(([name]) => name !== "Algorithms"), ...meanings]} />
      </div>
    </Dialog>
  );
}

function Table({ session }: { session: Session }): JSX.Element {
  const { groups, method } = session.report.value;
  const isSingle = session.entries.length === 1;
  const isNarrow = matchMedia(NARROW).matches;
  const showsAll = useSignal(matchMedia(WIDE).matches && groups.some(({ puzzles }) => puzzles > 1));
  const showsMethod = useSignal(false);
  const few: Statistic[] = isNarrow ? ["median"] : ["median", "ratio"];
  const all: Statistic[] = isSingle ? ["median", "ratio"] : ["median", "least", "most", "ratio"];
  return (
    <section class="stack summary" aria-label="Table">
      <div class="scroll-x">
        <SummaryTable session={session} statistics={showsAll.value ? all : few} />
      </div>
      <div class="row screen-only">
        <p class="note">
          {!isSingle && !showsAll.value && "These are medians. "}The best is in bold. A row opens to its runs.
        </p>
        {few.length < all.length && (
          <label class="note">
            <input
              type="checkbox"
              checked={showsAll.value}
              onChange={() => (showsAll.value = !showsAll.value)}
            />{" "}
            All columns
          </label>
        )}
        <button type="button" class="quiet" onClick={() => (showsMethod.value = true)}>
          How it is counted
        </button>
      </div>
      <p class="note">{method.find(([name]) => name === "Time")?.[1]}</p>
      {showsMethod.value && <Method session={session} onClose={() => (showsMethod.value = false)} />}
    </section>
  );
}

/** The claims that answer the experiment's own question, since a long table pushes the verdict far down. */
function headline({ report, settings }: Session): string {
  const topics: Topic[] =
    settings.focus === "checks" ? ["checks", "upset", "groups"] : [settings.focus, "time"];
  const { verdict } = report.value;
  const claims = verdict.filter(
    ({ topic }, place) => topics.includes(topic) || (topic === "doubt" && place === 0),
  );
  return claims.map(({ claim }) => claim).join(" ");
}

export function Results({ session, onReport }: { session: Session; onReport: () => void }): JSX.Element {
  useLink(() => linkOf(session));
  const { title, verdict, summary } = session.report.value;
  const isRunning = session.isRunning.value;
  const [first, second] = session.entries;
  const verdictTitle = useRef<HTMLHeadingElement>(null);
  return (
    <article class="stack results" aria-labelledby="results-title">
      <header>
        <h2 id="results-title">{title}</h2>
        <div class="row screen-only">
          <button type="button" disabled={isRunning} onClick={onReport}>
            Report to print
          </button>
          <fieldset class="row saves" aria-label="Save the results as">
            {EXPORTS.map((each) => (
              <button key={each.format} type="button" class="quiet" onClick={() => saveExport(session, each)}>
                {each.title}
              </button>
            ))}
          </fieldset>
        </div>
      </header>
      <p class="headline screen-only">
        {isRunning ? "The table fills in as runs finish." : headline(session)}{" "}
        {!isRunning && second && (
          <button type="button" class="quiet" onClick={() => verdictTitle.current?.focus()}>
            Read on ↓
          </button>
        )}
      </p>
      {session.notes.length > 0 && <p class="note">{session.notes.join(" ")}</p>}
      <Alert message={session.losses.value.slice(-3).join(" ")} />
      {!isRunning && <Offer session={session} />}
      <Table session={session} />
      {/* These wait for the end: half a verdict misleads, and drawing would compete with the runs. */}
      {!isRunning && (
        <>
          <section class="stack" aria-labelledby="verdict-title">
            <h3 id="verdict-title" ref={verdictTitle} tabIndex={-1}>
              Verdict
            </h3>
            <Verdict findings={verdict} />
          </section>
          {summary.some(({ runs }) => runs > 0) && <Charts session={session} />}
          {first && !second && (
            <section class="stack" aria-labelledby="puzzle-title">
              <h3 id="puzzle-title">The puzzle</h3>
              <RunStates puzzle={first.puzzle} solution={session.solutionOf(first)} />
            </section>
          )}
        </>
      )}
    </article>
  );
}
