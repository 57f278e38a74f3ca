import { useSignal } from "@preact/signals";
import type { NamedMeasure, Section, Spread, Summary } from "gridlab";
import type { JSX } from "preact";
import { AlgorithmName, algorithmLabel } from "../ui/algorithms.tsx";
import { Term } from "../ui/Term.tsx";
import { counted } from "../ui/text.ts";
import { measures, NO_FIGURE } from "./measures.ts";
import { RunList, resultOf } from "./RunList.tsx";
import type { Session } from "./session.ts";

export type Statistic = keyof Spread;

/** With figures of more characters than this, the full table needs smaller type. */
const LONG_FIGURE = 10;
const TERMS = { checks: "check", assignments: "assignment", time: "time" } as const;

interface Column {
  /** In full, for the sort button's name. */
  name: string;
  title: string;
  class: string;

  /** What it sorts by; rows with none go last. */
  key: (row: Summary, place: number) => number | undefined;
}

interface Block extends Section {
  /** None for the section of all the puzzles. */
  group?: number;
}

const ALGORITHM: Column = { name: "Algorithm", title: "Algorithm", class: "", key: (_, place) => place };
const SOLVED: Column = { name: "Solved", title: "Solved", class: "number", key: (row) => row.solved };

function figureColumn(
  { measure, short }: NamedMeasure,
  statistic: Statistic,
  isLone: boolean,
  isSingle: boolean,
): Column {
  // The median of one run is just its figure.
  const median = !isSingle ? "median" : measure === "time" ? "elapsed" : "count";
  const title = { median, least: "least", most: "most", ratio: "× best" }[statistic];
  return {
    name: `${short}, ${title}`,
    title: isLone ? short : title,
    class: `number ${statistic}`,
    key: (row) => row[measure]?.[statistic]?.value,
  };
}

function sectionsOf(session: Session): Block[] {
  const { groups, summary, measured } = session.report.value;
  const sections: Block[] = groups.map((section, group) => ({ ...section, group }));
  if (groups.length > 1)
    sections.push({ label: "All together", puzzles: session.entries.length, measured, summary });
  return sections;
}

/** Whether a figure is surely the best of its section. */
function isBest(spread: Spread | null): boolean {
  return spread?.ratio?.value === 1 && !spread.ratio.lowerBound;
}

interface RowProps {
  session: Session;
  section: Block;
  row: Summary;
  contender: number;
  statistics: Statistic[];
  onPaper?: boolean;
}

function Row({ session, section, row, contender, statistics, onPaper }: RowProps): JSX.Element {
  const { openRows } = session;
  const id = `${section.group}/${contender}`;
  const isOpen = !onPaper && openRows.value.includes(id);
  const toggle = (): void => {
    openRows.value = isOpen ? openRows.value.filter((each) => each !== id) : [...openRows.value, id];
  };
  const [first, second] = session.entries;
  const onlyRun = first && !second ? session.run(first, contender) : undefined;
  const [share, rest] = row.outcome.split(" (");
  const name = (
    <span>
      <AlgorithmName algorithm={row.algorithm} />
      {row.label !== algorithmLabel(row.algorithm) && <span class="model"> {row.model}</span>}
    </span>
  );
  return (
    <>
      <tr class="summary-row">
        <th scope="row">
          {onPaper ? (
            name
          ) : (
            <button type="button" class="opener" aria-expanded={isOpen} onClick={toggle}>
              {name}
            </button>
          )}
        </th>
        {onlyRun?.status === "stopped" ? (
          <td class="number stopped">{resultOf(onlyRun)}</td>
        ) : (
          <td class="number outcome">
            {share}
            {rest && <small> ({rest}</small>}
          </td>
        )}
        {measures().flatMap(({ measure }) =>
          statistics.map((statistic) => (
            <td key={measure + statistic} class={`number ${statistic}${isBest(row[measure]) ? " best" : ""}`}>
              {row[measure]?.[statistic]?.text ?? NO_FIGURE}
            </td>
          )),
        )}
      </tr>
      {isOpen && (
        <tr class="runs-row">
          <td colSpan={2 + measures().length * statistics.length}>
            <RunList session={session} group={section.group} contender={contender} label={row.label} />
          </td>
        </tr>
      )}
    </>
  );
}

interface Props {
  session: Session;
  statistics: Statistic[];
  /** Nothing sorts or opens. */
  onPaper?: boolean;
}

/** A row for each algorithm and model, in a section for each group of puzzles. */
export function SummaryTable({ session, statistics, onPaper }: Props): JSX.Element {
  const order = useSignal({ name: ALGORITHM.name, direction: 1 });
  const isLone = statistics.length === 1;
  const isSingle = session.entries.length === 1;
  const figures = measures().flatMap((measure) =>
    statistics.map((each) => figureColumn(measure, each, isLone, isSingle)),
  );
  const columns = [ALGORITHM, SOLVED, ...figures];
  const sorting = columns.find(({ name }) => name === order.value.name) ?? ALGORITHM;
  const { direction } = order.value;

  function sorted(summary: Summary[]): { row: Summary; place: number }[] {
    const last = direction * Number.MAX_SAFE_INTEGER;
    const rows = summary.map((row, place) => ({ row, place, key: sorting.key(row, place) ?? last }));
    return rows.sort((a, b) => direction * (a.key - b.key));
  }

  function heading(column: Column): JSX.Element {
    const isSorting = !onPaper && column === sorting;
    const sort = (): void => {
      order.value = { name: column.name, direction: isSorting ? -direction : 1 };
    };
    return (
      <th
        key={column.name}
        scope="col"
        class={column.class}
        aria-sort={isSorting ? (direction > 0 ? "ascending" : "descending") : undefined}
      >
        {onPaper ? (
          column.title
        ) : (
          <button type="button" class="sorter" aria-label={column.name} title="Sort" onClick={sort}>
            {column.title}
          </button>
        )}
      </th>
    );
  }

  // One run is its own least and most.
  const sections = sectionsOf(session).filter(({ puzzles }) => puzzles > 1 || statistics.includes("median"));
  const hasLongFigure = ({ checks }: Summary): boolean => (checks?.most.text.length ?? 0) > LONG_FIGURE;
  const isCrowded = statistics.length > 2 && session.report.value.summary.some(hasLongFigure);
  const isAllSolved =
    isLone && session.report.value.summary.every(({ solved }) => solved === session.entries.length);
  return (
    <table
      class={`summary-table${isCrowded ? " crowded" : ""}${isAllSolved ? " all-solved" : ""}`}
      aria-label={statistics.includes("median") ? "Results" : "Least and most"}
    >
      <thead>
        {!isLone && (
          <tr>
            <td colSpan={2} />
            {measures().map(({ measure, title }) => (
              <th key={measure} scope="colgroup" colSpan={statistics.length} class="measure">
                <div>{onPaper ? title : <Term name={TERMS[measure]}>{title}</Term>}</div>
              </th>
            ))}
          </tr>
        )}
        <tr>{columns.map(heading)}</tr>
      </thead>
      {sections.map((section) => (
        <tbody key={section.group ?? "all"}>
          {session.settings.groups.length > 1 && (
            <tr class="section-row">
              <th scope="rowgroup" colSpan={columns.length}>
                <span>
                  {section.label} {section.puzzles > 1 && <small>{counted(section.puzzles, "puzzle")}</small>}
                </span>
              </th>
            </tr>
          )}
          {sorted(section.summary).map(({ row, place }) => (
            <Row key={place} {...{ session, section, row, statistics, onPaper }} contender={place} />
          ))}
        </tbody>
      ))}
    </table>
  );
}
