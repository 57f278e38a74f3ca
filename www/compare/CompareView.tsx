import "./launcher.css";
import "./results.css";
import "./table.css";
import "./paper.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { firstPuzzle, navigate, puzzle, route, urlTo } from "../app/route.ts";
import { type LinkAnswer, useLink } from "../app/share.ts";
import { algorithmLabel } from "../ui/algorithms.tsx";
import { Alert } from "../ui/Field.tsx";
import { counted, duration, thousands } from "../ui/text.ts";
import { saveExperiment } from "./files.ts";
import { HandIn } from "./HandIn.tsx";
import { Launcher, LauncherBar } from "./Launcher.tsx";
import { failure, follow, generating, leave, session, stop } from "./lab.ts";
import { PaperReport } from "./PaperReport.tsx";
import { Results } from "./Results.tsx";
import type { Progress } from "./session.ts";

/** A link leaves out a current problem longer than this, which has nothing to do with its experiment. */
const LONG_PROBLEM = 1000;

function describe({ done, total, slow }: Progress, isGenerating: boolean): string {
  const share = `${thousands(done)} of ${counted(total, isGenerating ? "problem" : "run")}`;
  if (isGenerating) return total > 0 ? `Generating: ${share}` : "Starting";
  if (!slow) return `Running: ${share}`;
  const work = slow.checks === null ? counted(slow.assignments, "assignment") : counted(slow.checks, "check");
  return `Running: ${share}. ${algorithmLabel(slow.algorithm)} is at ${work} after ${duration(slow.ms)}`;
}

function ProgressBar(): JSX.Element {
  const progress = generating.value ?? session.value?.progress.value;
  const ending = session.value?.report.value.partial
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

/** The experiment alone: the mark of its results would mean nothing in another browser. */
function linkOfScreen(): LinkAnswer {
  const current = session.value;
  if (generating.value) {
    return { refusal: "A link holds the problems themselves, and they are still being generated." };
  }
  if (!current) return failure.value ? { refusal: failure.value } : { url: urlTo() };
  const { payload, caveat, refusal } = current.link();
  const { report } = route.value.extra;
  if (payload) {
    const shown = puzzle.value.length < LONG_PROBLEM || puzzle.value === current.onlyEntry?.puzzle;
    const extra = { experiment: payload, ...(report && { report }) };
    return { url: urlTo({ puzzle: shown ? puzzle.value : firstPuzzle(), extra }), remark: caveat };
  }
  return {
    title: "Too long for a link",
    refusal: `${refusal} Gridlab opens it like any other file.`,
    file: { label: "Save the experiment", save: () => saveExperiment(current) },
  };
}

export function CompareView(): JSX.Element {
  useLink(linkOfScreen);
  useLayoutEffect(follow, [route.value]);
  useLayoutEffect(() => {
    // Stopping stores the last runs.
    const onHide = (): void => session.value?.stop();
    addEventListener("pagehide", onHide);
    return () => {
      removeEventListener("pagehide", onHide);
      leave();
    };
  }, []);

  const current = session.value;
  // The report has its own place in the history, so that Back returns to the table.
  const { report, ...extra } = route.value.extra;
  const showsReport = current !== undefined && report !== undefined && !current.isRunning.value;
  // An experiment can be started from far down the page.
  useEffect(() => scrollTo(0, 0), [current, showsReport]);

  if (showsReport) return <PaperReport session={current} onClose={() => navigate({ extra })} />;
  const showReport = (): void => navigate({ extra: { ...extra, report: "1" } });
  return (
    <div class="stack compare">
      <Alert message={failure.value} />
      {current || generating.value ? (
        <LauncherBar>{current && <HandIn session={current} onReport={showReport} />}</LauncherBar>
      ) : (
        <Launcher />
      )}
      <ProgressBar />
      {current && <Results key={current.mark} session={current} />}
    </div>
  );
}
