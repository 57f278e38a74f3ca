import { useSignal } from "@preact/signals";
import type { Measure, TrendAxis } from "gridlab";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { showProblem } from "../../app/notices.ts";
import { messageOf } from "../../ui/text.ts";
import { startFrom } from "../form.ts";
import { measures } from "../measures.ts";
import type { Session } from "../session.ts";
import { saveChart } from "./save.ts";
import { runsSpec, type Spec, trendSpec } from "./spec.ts";

const PAPER_WIDTH = 820;
const PAPER_HALF_WIDTH = 392;

/** The experiment that gives a chart which the present one has no data for. */
const STUDIES: Record<TrendAxis, { preset: string; question: string; action: string }> = {
  rows: { preset: "growth", question: "How does the effort grow with the grid?", action: "Run 3 to 8 rows" },
  givens: {
    preset: "givens",
    question: "How does it fall with more givens?",
    action: "Run 40% to 80% givens",
  },
};

function reportFailure(error: unknown): void {
  showProblem(`The chart could not be drawn: ${messageOf(error)}`);
}

/** As wide as its place, unless it is given a width, from which it then scales. */
function Drawing({ spec, width }: { spec: Spec; width?: number }): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setMeasured(Math.floor(entry?.contentRect.width ?? 0)));
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  // On a projector the page's type is larger, and the chart's should be too.
  const zoom = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const pixels = width ?? Math.round(measured / Math.max(zoom, 1));
  useEffect(() => {
    if (pixels === 0) return;
    import("./draw.ts")
      .then(({ draw }) => place.current?.replaceChildren(draw(spec, pixels)))
      .catch(reportFailure);
  }, [spec, pixels]);
  return <div ref={place} class="drawing" />;
}

function Chart({ spec }: { spec: Spec }): JSX.Element {
  return (
    <figure class="chart" aria-label={spec.title}>
      <Drawing spec={spec} />
      <div class="row saves screen-only">
        {(["svg", "png"] as const).map((format) => (
          <button
            key={format}
            type="button"
            class="quiet"
            onClick={() => saveChart(spec, format).catch(reportFailure)}
          >
            Save {format.toUpperCase()}
          </button>
        ))}
      </div>
    </figure>
  );
}

function trendSpecs(session: Session, measure: Measure): Spec[] {
  return session.report.peek().trends.flatMap((trend) => trendSpec(session, trend, measure) ?? []);
}

export function Charts({ session }: { session: Session }): JSX.Element {
  const chosen = useSignal(session.settings.focus);
  const measure = chosen.value;
  const report = session.report.value;
  const runs = useMemo(() => runsSpec(session, measure), [report, measure]);
  const trends = useMemo(() => trendSpecs(session, measure), [report, measure]);
  return (
    <section class="stack charts" aria-labelledby="charts-title">
      <div class="row charts-head">
        <h3 id="charts-title">Charts</h3>
        <fieldset class="row screen-only" aria-label="Measure of the charts">
          {measures().map(({ measure: each, short }) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === measure}
              onClick={() => (chosen.value = each)}
            >
              {short}
            </button>
          ))}
        </fieldset>
      </div>
      {trends.map((spec, place) => (
        <Chart key={place} spec={spec} />
      ))}
      {runs ? <Chart spec={runs} /> : <p class="note">No run has a figure above zero to draw.</p>}
    </section>
  );
}

/** The experiments whose charts this one has no data for. */
export function Studies({ session }: { session: Session }): JSX.Element {
  const { trends } = session.report.value;
  const missing = Object.entries(STUDIES).filter(([axis]) => !trends.some((trend) => trend.axis === axis));
  return (
    <div class="studies screen-only">
      {missing.map(([axis, { preset, question, action }]) => (
        <div key={axis} class="study">
          <p>{question}</p>
          <button type="button" onClick={() => startFrom(preset)}>
            {action}
          </button>
        </div>
      ))}
    </div>
  );
}

/** Every run by the experiment's own measure, and each trend by that and by time. */
export function PaperCharts({ session }: { session: Session }): JSX.Element {
  const { runs, trends } = useMemo(() => {
    const { focus } = session.settings;
    const drawn: Measure[] = [focus, focus === "time" ? "checks" : "time"];
    const { trends } = session.report.peek();
    return {
      // Without trends, time gets a chart of its runs.
      runs: drawn.slice(0, trends.length > 0 ? 1 : 2).flatMap((measure) => runsSpec(session, measure) ?? []),
      trends: trends.flatMap((trend) => drawn.flatMap((measure) => trendSpec(session, trend, measure) ?? [])),
    };
  }, [session]);
  const drawings = (specs: typeof runs | typeof trends): JSX.Element => {
    const isPair = specs === trends || specs.length > 1;
    return (
      <div class={isPair ? "paper-pair" : undefined}>
        {specs.map((spec, place) => (
          <Drawing key={place} spec={spec} width={isPair ? PAPER_HALF_WIDTH : PAPER_WIDTH} />
        ))}
      </div>
    );
  };
  return (
    <>
      <div class="paper-together">
        <h3>Charts</h3>
        {drawings(trends.length > 0 ? trends : runs)}
      </div>
      {trends.length > 0 && drawings(runs)}
    </>
  );
}
