import type { Summary } from "gridlab";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { RunStates } from "../solve/RunStates.tsx";
import { PaperCharts } from "./charts/Charts.tsx";
import { Definitions, Verdict } from "./Prose.tsx";
import { figureCells, figureHeadings } from "./RunFigures.tsx";
import { type Statistic, SummaryTable } from "./SummaryTable.tsx";
import type { Entry, Session } from "./session.ts";

/** More puzzles than this are listed as lines of digits: boards would run to hundreds of pages. */
const MOST_BOARDS = 60;

// In force only while the report is shown. Firefox loses the margins of a named page partway through.
const PAGE_STYLE = `@page {
  margin: 16mm 15mm;
  @bottom-center { content: counter(page); font: 8.5pt serif; }
}`;

function nameOf(session: Session, { name, group }: Entry): string {
  const { groups } = session.settings;
  const label = groups[group]?.label;
  return groups.length > 1 && label !== name ? `${name} (${label})` : name;
}

function PaperTable(props: { session: Session; statistics: Statistic[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="scroll-x" tabIndex={0}>
      <SummaryTable {...props} onPaper />
    </div>
  );
}

function PuzzleBoards(props: { session: Session; entry: Entry; summary: Summary[] }): JSX.Element {
  const { session, entry, summary } = props;
  return (
    <div class="paper-puzzle">
      <h4>{nameOf(session, entry)}</h4>
      <RunStates puzzle={entry.puzzle} solution={session.solutionOf(entry)} paper />
      <table>
        <thead>
          <tr>
            <th scope="col">Algorithm</th>
            {figureHeadings()}
          </tr>
        </thead>
        <tbody>
          {summary.map(({ label }, contender) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {figureCells(session, entry, contender)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PuzzleLines({ session }: { session: Session }): JSX.Element {
  const lines = session.entries.map(
    (entry) =>
      `${nameOf(session, entry)}\n${entry.puzzle}\n${session.solutionOf(entry) ?? "no solution was found"}`,
  );
  return (
    <>
      <p class="note">
        Each initial state is given row by row, with a dot for a blank, above its final state.
      </p>
      <pre>{lines.join("\n\n")}</pre>
    </>
  );
}

/** The whole experiment as a document to print, or to save as PDF. */
export function PaperReport({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { title, notes, settings, method, summary, verdict } = session.report.value;
  const printButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const pageTitle = document.title;
    // Browsers name the PDF after the title.
    document.title = title;
    printButton.current?.focus();
    return () => {
      if (document.title === title) document.title = pageTitle;
    };
  }, [title]);
  const drawn = session.entries.length > MOST_BOARDS ? [] : session.entries;
  const boards = drawn.map((entry) => <PuzzleBoards key={entry.number} {...{ session, entry, summary }} />);
  return (
    <div class="stack paper-frame">
      <div class="row paper-bar screen-only">
        <button ref={printButton} type="button" class="primary" onClick={() => print()}>
          Print or save as PDF
        </button>
        <button type="button" onClick={onClose}>
          Close the report
        </button>
      </div>
      <style>{PAGE_STYLE}</style>
      <article class="paper">
        <h2>{title}</h2>
        <p class="note">
          Made with Gridlab on {new Date().toLocaleDateString("en-GB", { dateStyle: "long" })}.
        </p>
        {notes.length > 0 && <p>{notes.join(" ")}</p>}
        <h3>Settings</h3>
        <Definitions items={settings} />
        <h3>Method</h3>
        <Definitions items={method} />
        <h3>Verdict</h3>
        <Verdict findings={verdict} />
        <h3>Results</h3>
        <PaperTable session={session} statistics={["median", "ratio"]} />
        <p class="note">
          The best is in bold. ≥ marks a lower bound, which finishing the stopped runs could raise.
        </p>
        {session.entries.length > 1 && (
          <>
            <h3>Least and most</h3>
            <PaperTable session={session} statistics={["least", "most"]} />
          </>
        )}
        <PaperCharts session={session} />
        <div class="paper-together">
          <h3>Puzzles</h3>
          {boards[0]}
        </div>
        {boards.length > 0 ? boards.slice(1) : <PuzzleLines session={session} />}
      </article>
    </div>
  );
}
