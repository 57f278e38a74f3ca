import type { CodeLine, StepLane, StepPicture, StepState } from "gridlab";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { facts } from "../app/route.ts";
import { Board } from "../board/Board.tsx";
import { ALGORITHM_COLOURS } from "../ui/algorithms.tsx";
import { Term } from "../ui/Term.tsx";
import { counted, thousands } from "../ui/text.ts";
import { go, heatMap, treeRaised } from "./player.ts";
import { Meanings, Pickers } from "./Setup.tsx";
import { stepScene } from "./scene.ts";
import { hurrying, travelling } from "./session.ts";
import { Tree } from "./Tree.tsx";

// Longer sentences are set smaller, so that their box never has to grow.
const LONG_SENTENCE = { alone: 200, paired: 170 };

interface Props {
  lane: StepLane;
  index: number;
  paired: boolean;
}

function StepBoard({ lane: { picture, label }, index }: Props): JSX.Element {
  const puzzle = facts.value;
  const scene = useMemo(() => stepScene(puzzle, picture, heatMap.value), [puzzle, picture, heatMap.value]);
  const most = Math.max(...picture.heat);
  const hottest = `Assigned most: ${puzzle.names[picture.heat.indexOf(most)]}, ${counted(most, "time")}.`;
  const legend = `Heat map. ${most > 0 ? hottest : "Nothing is assigned yet."}`;
  function runToChange(place: number): void {
    if (place < puzzle.givens.length) go({ change: [index, place] });
    // After a click the arrow keys should go on stepping, and not move about the board.
    if (!document.activeElement?.matches(":focus-visible")) (document.activeElement as HTMLElement).blur();
  }
  return (
    <figure class="step-board">
      <Board scene={scene} label={`Board of ${label}`} onActivate={runToChange} />
      <figcaption>{heatMap.value ? legend : "Click a cell to run to its next change."}</figcaption>
    </figure>
  );
}

function Sentence({ lane: { picture, label }, paired }: Props): JSX.Element {
  const { step, kind, sentence } = picture.state;
  const quiet = hurrying.value || travelling.value;
  // In a rush, the red of dead ends would flash.
  const tint = quiet ? "" : kind;
  return (
    <p
      class={`step-sentence ${tint}${sentence.length > LONG_SENTENCE[paired ? "paired" : "alone"] ? " long" : ""}`}
      role="status"
      aria-live={quiet ? "off" : "polite"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the longest sentences scroll
      tabIndex={0}
    >
      {/* A new element when the rush ends, so that the step it ended on is announced. */}
      <span key={quiet}>
        <span class="step-number">
          {paired && <span class="visually-hidden">{label}, </span>}
          Step {thousands(step)}
          <span class="visually-hidden">. </span>
        </span>
        {sentence}
      </span>
    </p>
  );
}

function Counters({ assignments, checks, pruned, backtracks }: StepState): JSX.Element {
  const counters = [
    ["assignment", "Assignments", assignments],
    ["check", "Checks", checks],
    ["pruned", "Pruned", pruned],
    ["backtrack", "Backtracks", backtracks],
  ] as const;
  return (
    <dl class="step-counters">
      {counters.map(([term, name, count]) => (
        <div key={term}>
          <dt>
            <Term name={term}>{name}</Term>
          </dt>
          <dd>{thousands(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Pseudocode({ pseudocode, picture, label }: StepLane): JSX.Element {
  const procedures: [CodeLine, number][][] = [];
  for (const [number, line] of pseudocode.entries()) {
    if (line.indent === 0) procedures.push([]);
    procedures.at(-1)?.push([line, number]);
  }
  return (
    <figure class="step-code" aria-label={`Pseudocode of ${label}`}>
      {procedures.map((lines) => (
        <ol key={lines[0]?.[1]}>
          {lines.map(([{ indent, text }, number]) => (
            <li key={number} style={{ "--indent": indent }} aria-current={number === picture.line && "step"}>
              {text}
            </li>
          ))}
        </ol>
      ))}
    </figure>
  );
}

function Queue({ queue, queueLength }: StepPicture): JSX.Element {
  return (
    <div class="step-queue">
      <span>
        Queue <b>{thousands(queueLength)}</b>
      </span>
      <ol aria-label="Front of the queue">
        {queue.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ol>
    </div>
  );
}

/** One search: all that is shown of its present step. */
export function Lane(props: Props): JSX.Element {
  const { lane, index, paired } = props;
  const { state } = lane.picture;
  const tree = <Tree lane={lane} onPick={(step) => go({ step: [index, step] })} />;
  const code = <Pseudocode {...lane} />;
  return (
    <div class="step-lane" style={{ "--colour": ALGORITHM_COLOURS[state.algorithm] }}>
      <Pickers algorithm={state.algorithm} model={state.model} index={index} paired={paired} />
      <div class="step-stage">
        <StepBoard {...props} />
        {treeRaised.value ? code : tree}
      </div>
      <div class="step-side">
        <Sentence {...props} />
        <Counters {...state} />
        {treeRaised.value ? tree : code}
        {state.algorithm.startsWith("gac") && <Queue {...lane.picture} />}
        {!paired && <Meanings algorithm={state.algorithm} model={state.model} />}
      </div>
    </div>
  );
}
