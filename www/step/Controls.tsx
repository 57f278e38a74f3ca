import { useSignal } from "@preact/signals";
import type { StepFrame } from "gridlab";
import type { ComponentChildren, JSX } from "preact";
import { thousands } from "../ui/text.ts";
import type { MoveSize, Player } from "./player.ts";

const SIZES: Record<MoveSize, string> = {
  step: "By step",
  change: "By change",
  assignment: "By assignment",
  "dead-end": "By dead end",
};

const UNITS = { steps: "Step", assignments: "Assignment", checks: "Check" };

interface Props {
  player: Player;
  frame: StepFrame;
  /** The last step that may be seen. */
  limit?: number | undefined;
}

const spent = (isSpent: boolean): string => (isSpent ? "spent" : "");

// A button with nothing to do is only marked, which keeps the focus on it.
function Transport({ player, frame, limit }: Props): JSX.Element {
  const { atStart, atEnd, playing } = player;
  const moving = playing.value || player.session.busy.value;
  const isHeld = frame.lanes[0]?.picture.state.step === limit;
  return (
    <div class="step-transport">
      <button type="button" title="Back (←)" class={spent(atStart.value)} onClick={player.stepBack}>
        Back
      </button>
      <button
        type="button"
        title="Step (→)"
        class={`primary ${spent(atEnd.value || isHeld)}`}
        aria-disabled={isHeld}
        onClick={player.stepOn}
      >
        Step
      </button>
      <button
        type="button"
        title="Play or pause (P)"
        class={spent(isHeld)}
        aria-disabled={isHeld}
        onClick={player.togglePlay}
      >
        {playing.value ? "Pause" : "Play"}
      </button>
      <button
        type="button"
        title={moving ? "Stop (Esc)" : "To the end (End)"}
        class={spent((atEnd.value || isHeld) && !moving)}
        aria-disabled={isHeld}
        onClick={moving ? player.halt : player.toEnd}
      >
        {moving ? "Stop" : "End"}
      </button>
    </div>
  );
}

function Timeline({ player, frame: { pace, position } }: Props): JSX.Element {
  const known = player.session.timeline.value;
  const extent = Math.max(known.extent, position);
  // While it is dragged the thumb stays with the pointer, and not with the latest reply.
  const held = useSignal<number | undefined>(undefined);
  const text = `${UNITS[pace]} ${thousands(position)} of ${known.complete ? "" : "≥ "}${thousands(extent)}`;
  return (
    <div class="step-timeline">
      <span class="step-position" aria-hidden="true">
        {text}
      </span>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={text}
        min={0}
        max={extent}
        value={held.value ?? position}
        onInput={({ currentTarget }) => {
          held.value = currentTarget.valueAsNumber;
          player.go({ timeline: currentTarget.valueAsNumber });
        }}
        onPointerUp={() => (held.value = undefined)}
        onChange={() => (held.value = undefined)}
      />
    </div>
  );
}

/** One button for the way back to the start, and while the first pruning lasts for the way past it. */
function Shortcut({ player, frame: { pruning } }: Props): JSX.Element {
  return (
    <button
      type="button"
      title={pruning ? "Pass the pruning before the search (K)" : "To the start (Home)"}
      class={spent(!pruning && player.atStart.value)}
      onClick={pruning ? player.passPruning : player.toStart}
    >
      {pruning ? "Skip pruning" : "Start over"}
    </button>
  );
}

export function Controls(props: Props & { onReset?: () => void; children?: ComponentChildren }): JSX.Element {
  const { player, limit, onReset, children } = props;
  return (
    <div class="step-controls">
      <Transport {...props} />
      <div class="step-moves">
        <select
          aria-label="Size of a move"
          title="How far Step and Back go"
          value={player.size.value}
          onChange={({ currentTarget }) => (player.size.value = currentTarget.value as MoveSize)}
        >
          {Object.entries(SIZES).map(([size, text]) => (
            <option key={size} value={size}>
              {text}
            </option>
          ))}
        </select>
        {onReset ? (
          <button type="button" onClick={onReset}>
            Reset
          </button>
        ) : (
          <Shortcut {...props} />
        )}
        {limit === undefined && <Timeline {...props} />}
        {children}
      </div>
    </div>
  );
}
