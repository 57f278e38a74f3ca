import "./launcher.css";
import "./results.css";
import "./table.css";
import "./paper.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { navigate, route } from "../app/route.ts";
import { algorithmLabel } from "../ui/algorithms.tsx";
import { Alert } from "../ui/Field.tsx";
import { counted, duration, thousands } from "../ui/text.ts";
import { Launcher } from "./Launcher.tsx";
import { failure, follow, generating, leave, session, stop } from "./lab.ts";
import { PaperReport } from "./PaperReport.tsx";
import { Results } from "./Results.tsx";
import type { Progress } from "./session.ts";

function describe({ done, total, slow }: Progress, isGenerating: boolean): string {
  const share = `${thousands(done)} of ${counted(total, isGenerating ? "puzzle" : "run")}`;
  if (isGenerating) return total > 0 ? `Generating: ${share}` : "Starting";
  if (!slow) return `Running: ${share}`;
  const work = slow.checks === null ? counted(slow.assignments, "assignment") : counted(slow.checks, "check");
  return `Running: ${share}. ${algorithmLabel(slow.algorithm)} is at ${work} after ${duration(slow.ms)}`;
}

function ProgressBar(): JSX.Element {
  const progress = generating.value ?? session.value?.progress.value;
  const ending = session.value?.leftOver.value.length
    ? "The experiment is incomplete."
    : "The experiment is done.";
  return (
    <>
      {progress && (
        <div class="compare-progress screen-only">
          <button type="button" onClick={stop}>
            Stop
          </button>
          <progress value={progress.done} max={progress.total || 1} aria-label="Progress" />
          <p>{describe(progress, generating.value !== undefined)}</p>
        </div>
      )}
      <p role="status" class="visually-hidden">
        {progress ? "The experiment is running." : session.value && ending}
      </p>
    </>
  );
}

export function CompareView(): JSX.Element {
  const hasArrived = useRef(false);
  useLayoutEffect(() => {
    follow(!hasArrived.current);
    hasArrived.current = true;
  }, [route.value]);
  useLayoutEffect(() => leave, []);

  const current = session.value;
  // The report has its own place in the history, so that Back returns to the table.
  const { report, ...extra } = route.value.extra;
  const showsReport = current !== undefined && report !== undefined && !current.isRunning.value;
  // An experiment can be started from far down the page.
  useEffect(() => scrollTo(0, 0), [current, showsReport]);

  if (showsReport) return <PaperReport session={current} onClose={() => navigate({ extra })} />;
  return (
    <div class="stack compare">
      <Alert message={failure.value} />
      <Launcher compact={current !== undefined || generating.value !== undefined} />
      <ProgressBar />
      {current && (
        <Results
          key={current}
          session={current}
          onReport={() => navigate({ extra: { ...extra, report: "1" } })}
        />
      )}
    </div>
  );
}
