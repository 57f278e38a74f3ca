import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { puzzle } from "../app/route.ts";
import { RunStates } from "../solve/RunStates.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Alert } from "../ui/Field.tsx";
import { counted } from "../ui/text.ts";
import { isUnkept } from "./archive.ts";
import { Charts, Studies } from "./charts/Charts.tsx";
import { EXPORTS, saveExport } from "./files.ts";
import { runLonger } from "./lab.ts";
import { Definitions, Verdict } from "./Prose.tsx";
import { type Statistic, SummaryTable } from "./SummaryTable.tsx";
import type { Session } from "./session.ts";

const NARROW = "(max-width: 40rem)";
const UNKEPT = "This browser will not store these results, so a reload would lose them. Save them as a file.";

/** What the figures leave out, and the button that does what is left to do. */
function Caveats({ session }: { session: Session }): JSX.Element | null {
  const { partial, notes, summary } = session.report.value;
  const stopped = partial ? 0 : summary.reduce((sum, row) => sum + row.stopped, 0);
  if (notes.length + stopped === 0) return null;
  return (
    <div class="offer">
      <p>
        {notes.join(" ")}{" "}
        {stopped > 0 &&
          `${counted(stopped, "run")} reached a limit. Figures that could still rise are marked ≥.`}
      </p>
      {(partial || stopped > 0) && (
        <button
          type="button"
          class="screen-only"
          onClick={() => (partial ? session.start() : runLonger(session))}
        >
          {partial ? "Continue" : "Run longer (10×)"}
        </button>
      )}
    </div>
  );
}

function Method({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { settings, method } = session.report.value;
  return (
    <Dialog title="How it is counted" wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="stack" tabIndex={0}>
        <Definitions items={method} />
        <h3>This experiment</h3>
        <Definitions items={settings} />
      </div>
    </Dialog>
  );
}

function Table({ session }: { session: Session }): JSX.Element {
  const { method } = session.report.value;
  const isSingle = session.entries.length === 1;
  const isNarrow = matchMedia(NARROW).matches;
  const showsAll = useSignal(false);
  const showsMethod = useSignal(false);
  const few: Statistic[] = isNarrow ? ["median"] : ["median", "ratio"];
  const all: Statistic[] = isSingle ? ["median", "ratio"] : ["median", "least", "most", "ratio"];
  return (
    <section class={`stack summary${showsAll.value ? " all-columns" : ""}`} aria-label="Table">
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

export function Results({ session, onReport }: { session: Session; onReport: () => void }): JSX.Element {
  const { title, headline, verdict } = session.report.value;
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
              <button
                key={each.format}
                type="button"
                class="quiet"
                disabled={!session.hasRuns}
                onClick={() => saveExport(session, each)}
              >
                {each.title}
              </button>
            ))}
          </fieldset>
        </div>
      </header>
      <p class="headline screen-only">
        {isRunning ? "The table fills in as runs finish." : headline}{" "}
        {!isRunning && (
          <button type="button" class="quiet" onClick={() => verdictTitle.current?.focus()}>
            Read on ↓
          </button>
        )}
      </p>
      {first && !second && first.puzzle !== puzzle.value && (
        <p class="note">These results are for the puzzle shown below, which is not the current one.</p>
      )}
      <Alert message={isUnkept.value ? UNKEPT : ""} />
      <Alert message={session.losses.value.slice(-3).join(" ")} />
      {!isRunning && <Caveats session={session} />}
      {/* Charts and verdict wait for the end: half a verdict misleads, and drawing would compete with the runs. */}
      <div class="figures">
        <Table session={session} />
        {!isRunning && session.hasRuns && <Charts session={session} />}
      </div>
      {!isRunning && (
        <>
          <section class="stack" aria-labelledby="verdict-title">
            <h3 id="verdict-title" ref={verdictTitle} tabIndex={-1}>
              Verdict
            </h3>
            <Verdict findings={verdict} />
          </section>
          {first && !second && (
            <section class="stack" aria-labelledby="puzzle-title">
              <h3 id="puzzle-title">The puzzle</h3>
              <RunStates puzzle={first.puzzle} solution={session.solutionOf(first)} />
            </section>
          )}
          <Studies session={session} />
        </>
      )}
    </article>
  );
}
