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
}

// A button with nothing to do is only marked, which keeps the focus on it.
function Transport({ player }: Props): JSX.Element {
  const { atStart, atEnd, playing } = player;
  const moving = playing.value || player.session.busy.value;
  const spent = (isSpent: boolean): string => (isSpent ? "spent" : "");
  return (
    <div class="step-transport">
      <button type="button" title="Back (←)" class={spent(atStart.value)} onClick={player.stepBack}>
        Back
      </button>
      <button type="button" title="Step (→)" class={`primary ${spent(atEnd.value)}`} onClick={player.stepOn}>
        Step
      </button>
      <button type="button" title="Play or pause (P)" onClick={player.togglePlay}>
        {playing.value ? "Pause" : "Play"}
      </button>
      <button
        type="button"
        title={moving ? "Stop (Esc)" : "To the end (End)"}
        class={spent(atEnd.value && !moving)}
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

export function Controls(
  props: Props & { hidesLength?: boolean; children?: ComponentChildren },
): JSX.Element {
  const { player, frame, hidesLength, children } = props;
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
        <button
          type="button"
          title={frame.pruning ? "Pass the pruning before the search (K)" : "To the start (Home)"}
          class={!frame.pruning && player.atStart.value ? "spent" : ""}
          onClick={frame.pruning ? player.passPruning : player.toStart}
        >
          {frame.pruning ? "Skip pruning" : "Start over"}
        </button>
        {!hidesLength && <Timeline {...props} />}
        {children}
      </div>
    </div>
  );
}
