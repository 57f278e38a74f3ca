import "./step.css";
import "./lane.css";
import "./tree.css";
import "./paired.css";
import "./phone.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { facts, puzzle } from "../app/route.ts";
import { useLink } from "../app/share.ts";
import { Alert } from "../ui/Field.tsx";
import { Controls } from "./Controls.tsx";
import { keyName, listenForKeys, SHORTCUTS } from "./keys.ts";
import { Lane } from "./Lane.tsx";
import { LESSONS_ID, LessonNotice, Lessons } from "./Lessons.tsx";
import { playing, runPlayer, treeRaised } from "./player.ts";
import { PairControls, PairToggle } from "./Setup.tsx";
import { error, followRoute, shown, shownUrl, travelling } from "./session.ts";

// Side by side, a board with more rows is larger with its pseudocode beside it than below it.
const MOST_WIDE_ROWS = 6;

function Keys(): JSX.Element {
  return (
    <details class="step-keys">
      <summary>Keys</summary>
      <dl>
        {SHORTCUTS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{keyName(key)}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function StepView(): JSX.Element {
  useLayoutEffect(followRoute, []);
  useLayoutEffect(runPlayer, []);
  useLayoutEffect(listenForKeys, []);
  useLink(() => ({ url: shownUrl() }));
  const frame = shown.value?.puzzle === puzzle.value ? shown.value.frame : undefined;
  if (!frame) return <Alert message={error.value} />;
  const paired = frame.lanes.length > 1;
  const searching = travelling.value && !playing.value;
  const shape = `${paired ? "paired" : "single"}${facts.value.rows > MOST_WIDE_ROWS ? " tall" : ""}`;

  return (
    <div class={`step ${shape}${treeRaised.value ? " raised" : ""}`}>
      <Alert message={error.value} />
      <div class="step-head">
        <h2>{facts.value.description}</h2>
        <p class="step-remark" role="status">
          {searching ? "Searching… Press Stop to stay here." : frame.remark}
        </p>
        <div class="row">
          <button
            type="button"
            class="step-raise"
            title="Show the search tree with the board, in place of the pseudocode"
            aria-pressed={treeRaised.value}
            onClick={() => (treeRaised.value = !treeRaised.value)}
          >
            Tree
          </button>
          <PairToggle paired={paired} />
          <button type="button" onClick={() => document.getElementById(LESSONS_ID)?.focus()}>
            Lessons
          </button>
        </div>
      </div>
      <LessonNotice />
      <Controls frame={frame}>{paired && <PairControls pace={frame.pace} />}</Controls>
      <div class="step-lanes">
        {frame.lanes.map((lane, index) => (
          <Lane key={index} lane={lane} index={index} paired={paired} />
        ))}
      </div>
      <Lessons />
      <Keys />
    </div>
  );
}
