import "./step.css";
import "./lane.css";
import type { StepLane, StepPicture } from "gridlab";
import type { PuzzleFacts } from "gridlab/shell";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { algorithmColour } from "../ui/algorithms.tsx";
import { counted, thousands } from "../ui/text.ts";
import { Counters, Panels } from "./Notes.tsx";
import type { Player } from "./player.ts";
import { stepScene, told } from "./scene.ts";
import type { Shown } from "./session.ts";
import { useFit } from "./useFit.ts";

type LanePart = (lane: StepLane, index: number) => ComponentChildren;

interface LaneProps {
  player: Player;
  facts: PuzzleFacts;
  picture: StepPicture;
  label: string;
  index: number;
}

function StepBoard({ player, facts, picture, label, index }: LaneProps): JSX.Element {
  const heatMap = player.heatMap.value;
  const scene = useMemo(() => stepScene(facts, picture, heatMap), [facts, picture, heatMap]);
  const most = Math.max(...picture.heat);
  const hottest = `Assigned most: ${facts.names[picture.heat.indexOf(most)]}, ${counted(most, "time")}.`;
  function runToChange(place: number): void {
    if (place < facts.names.length) player.go({ change: [index, place] });
    // After a click the arrow keys should go on stepping, and not move about the board.
    if (!document.activeElement?.matches(":focus-visible")) (document.activeElement as HTMLElement).blur();
  }
  return (
    <figure class="step-board">
      <Board scene={scene} label={`Board of ${label}`} onActivate={runToChange} />
      {heatMap && <figcaption>Heat map. {most > 0 ? hottest : "Nothing is assigned yet."}</figcaption>}
    </figure>
  );
}

function Sentence({ player, picture, label, paired }: LaneProps & { paired: boolean }): JSX.Element {
  const { step, kind, sentence } = picture.state;
  const quiet = player.rushing.value;
  // In a rush, the red of dead ends would flash.
  const tint = quiet ? "" : kind;
  return (
    <p
      ref={useFit(sentence)}
      class={`step-sentence ${tint}`}
      role="status"
      aria-live={quiet ? "off" : "polite"}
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

interface Props {
  player: Player;
  shown: Shown;
  /** In place of a search's name. */
  heading?: LanePart | undefined;
  aside?: LanePart | undefined;
  /** Boards and sentences alone. */
  plain?: boolean;
}

function Lane(props: Props & { lane: StepLane; index: number }): JSX.Element {
  const { player, shown, heading, aside, plain, lane, index } = props;
  const summarises = player.summarises.value;
  const picture = useMemo(() => told(lane.picture, summarises), [lane.picture, summarises]);
  const parts = { player, facts: shown.facts, picture, label: lane.label, index };
  return (
    <div class="step-lane" style={{ "--colour": algorithmColour(picture.state.algorithm) }}>
      <div class="step-lane-head">
        {heading ? heading(lane, index) : <b class="algorithm-name">{lane.label}</b>}
        {!plain && <Counters lane={lane} />}
      </div>
      <StepBoard {...parts} />
      <Sentence {...parts} paired={shown.frame.lanes.length > 1} />
      {!plain && <Panels lane={lane} />}
      {aside && <div class="step-aside">{aside(lane, index)}</div>}
    </div>
  );
}

/** One search or two, each with all that is shown of its present step. */
export function Lanes(props: Props): JSX.Element {
  const { lanes } = props.shown.frame;
  return (
    <div class={`step-lanes ${lanes.length > 1 ? "paired" : "single"}`}>
      {lanes.map((lane, index) => (
        <Lane key={index} {...props} lane={lane} index={index} />
      ))}
    </div>
  );
}

/** What there is to say about the latest move. */
export function Remark({ player: { session, playing } }: { player: Player }): JSX.Element {
  const searching = session.busy.value && !playing.value;
  return (
    <p class="step-remark" role="status">
      {searching ? "Searching… Press Stop to stay here." : session.shown.value?.frame.remark}
    </p>
  );
}
