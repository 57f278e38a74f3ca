import "./app.css";
import type { View } from "gridlab/shell";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { openEditor } from "../open/tools.ts";
import { SolveView } from "../solve/SolveView.tsx";
import { Dialog, openDialogs } from "../ui/Dialog.tsx";
import { lazy } from "./lazy.tsx";
import { clearNotice, notice } from "./notices.ts";
import { PuzzleBar } from "./PuzzleBar.tsx";
import { hrefTo, route } from "./route.ts";
import { refused, uncopied } from "./share.ts";
import { Toasts } from "./Toasts.tsx";

const VIEWS: Record<View, { title: string; Content: ComponentType }> = {
  play: {
    title: "Play",
    Content: lazy(async () => (await import("../play/PlayView.tsx")).PlayView, { callsCore: false }),
  },
  solve: { title: "Solve", Content: SolveView },
  step: { title: "Step", Content: lazy(async () => (await import("../step/StepView.tsx")).StepView) },
  compare: {
    title: "Compare",
    Content: lazy(async () => (await import("../compare/CompareView.tsx")).CompareView),
  },
  check: { title: "Check", Content: lazy(async () => (await import("../check/CheckView.tsx")).CheckView) },
  learn: { title: "Learn", Content: lazy(async () => (await import("../learn/LearnView.tsx")).LearnView) },
  exercise: {
    title: "Exercise",
    Content: lazy(async () => (await import("../exercise/ExerciseView.tsx")).ExerciseView),
  },
};

function Tabs(): JSX.Element {
  return (
    <nav class="tabs" aria-label="Views">
      {Object.entries(VIEWS).map(([view, { title }]) => (
        <a
          key={view}
          href={hrefTo({ view: view as View })}
          aria-current={view === route.value.view && "page"}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}

function LinkRefusal(): JSX.Element | null {
  if (!refused.value) return null;
  const { title = "No link for this", refusal, file } = refused.value;
  return (
    <Dialog title={title} onClose={() => (refused.value = undefined)}>
      <div class="stack">
        <p>{refusal}</p>
        {file && (
          <button type="button" class="primary" onClick={file.save}>
            {file.label}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Notices(): JSX.Element {
  const mendable = notice.value?.refused;
  return (
    <>
      {notice.value && (
        <div class={`alert page-notice ${notice.value.kind}`}>
          <p role="alert">{notice.value.message}</p>
          {mendable && (
            <button type="button" class="quiet" onClick={() => openEditor(mendable)}>
              Mend it
            </button>
          )}
          <button type="button" class="quiet" onClick={clearNotice}>
            Dismiss
          </button>
        </div>
      )}
      {openDialogs.value.length === 0 && <Toasts />}
      <LinkRefusal />
      {uncopied.value && (
        <Dialog title="Copy this" onClose={() => (uncopied.value = "")}>
          <label class="field">
            The browser would not let Gridlab use the clipboard, so copy it from here.
            <textarea
              readOnly
              rows={5}
              value={uncopied.value}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}

export function App(): JSX.Element {
  const { view } = route.value;
  const { title, Content } = VIEWS[view];
  useEffect(() => {
    document.title = `${title} · Gridlab`;
  }, [title]);
  return (
    <>
      <header class="masthead">
        <h1>Gridlab</h1>
        <Tabs />
        <PuzzleBar />
      </header>
      <main class={`view-${view}`}>
        <Notices />
        <Content />
      </main>
    </>
  );
}
