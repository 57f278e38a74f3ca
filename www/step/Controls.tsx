import { type Signal, useSignal } from "@preact/signals";
import type { StepFrame } from "gridlab";
import type { JSX } from "preact";
import { messageOf, thousands, wholeNumber } from "../ui/text.ts";
import { GO_TO_ID } from "./keys.ts";
import * as player from "./player.ts";
import { timeline, travelling } from "./session.ts";

const SIZES = [
  ["step", "Check", "One check or revision (1)"],
  ["assignment", "Assignment", "One assignment (2)"],
  ["dead-end", "Dead end", "On to the next dead end (3)"],
] as const;

const UNITS = { steps: "Step", assignments: "Assignment", checks: "Check" };

// The buttons at either end are only marked as disabled, which keeps the focus on them.
function Transport(): JSX.Element {
  const { atStart, atEnd, playing } = player;
  return (
    <div class="step-transport">
      <button
        type="button"
        title="To the start (Home)"
        aria-disabled={atStart.value}
        onClick={player.toStart}
      >
        Start
      </button>
      <button type="button" title="Back (←)" class={atStart.value ? "spent" : ""} onClick={player.stepBack}>
        Back
      </button>
      <button
        type="button"
        title="Step (→)"
        class={`primary${atEnd.value ? " spent" : ""}`}
        onClick={player.stepOn}
      >
        Step
      </button>
      <button type="button" title="Play or pause (Space)" class="step-play" onClick={player.togglePlay}>
        {playing.value ? "Pause" : "Play"}
      </button>
      <button type="button" title="To the end (End)" aria-disabled={atEnd.value} onClick={player.toEnd}>
        End
      </button>
      <button
        type="button"
        title="Stop (Esc)"
        disabled={!travelling.value && !playing.value}
        onClick={player.halt}
      >
        Stop
      </button>
    </div>
  );
}

function Tick({
  label,
  title,
  setting,
}: {
  label: string;
  title: string;
  setting: Signal<boolean>;
}): JSX.Element {
  return (
    <label class="step-tick" title={title}>
      <input type="checkbox" checked={setting.value} onChange={() => (setting.value = !setting.value)} />
      {label}
    </label>
  );
}

function Options({ lanes }: StepFrame): JSX.Element {
  const { size, speed } = player;
  const revises = lanes.every(({ picture }) => !picture.state.algorithm.startsWith("bt"));
  return (
    <>
      <fieldset class="step-choice" aria-label="Size of a step">
        <span aria-hidden="true">by</span>
        {SIZES.map(([value, label, title]) => (
          <button
            key={value}
            type="button"
            title={title}
            aria-pressed={size.value === value}
            onClick={() => (size.value = value)}
          >
            {value === "step" && revises ? "Revision" : label}
          </button>
        ))}
      </fieldset>
      <select
        aria-label="Speed"
        title="Speed (+ and −)"
        value={String(speed.value)}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {player.SPEEDS.map((perSecond) => (
          <option key={perSecond} value={String(perSecond)}>
            {perSecond === Infinity ? "Full speed" : `${thousands(perSecond)} a second`}
          </option>
        ))}
      </select>
      <Tick
        label="Only changes"
        title="Pass over checks that pass, and revisions that remove nothing (S)"
        setting={player.skipIdle}
      />
      <Tick label="Heat map" title="How often each cell has been assigned (H)" setting={player.heatMap} />
    </>
  );
}

function Timeline({ pace, position }: StepFrame): JSX.Element {
  const { complete } = timeline.value;
  const extent = Math.max(timeline.value.extent, position);
  // While it is dragged the thumb stays with the pointer, and not with the latest reply.
  const held = useSignal<number | undefined>(undefined);
  const text = `${UNITS[pace]} ${thousands(position)} of ${complete ? "" : "≥ "}${thousands(extent)}`;
  return (
    <>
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
      <span class="step-position">{text}</span>
    </>
  );
}

function GoTo(): JSX.Element {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const field = event.currentTarget.querySelector("input");
    if (!field) return;
    try {
      const step = wholeNumber(field.value, "The step");
      if (step === null) return;
      player.go({ step: [0, step] });
      // The arrow keys step again at once.
      field.value = "";
      event.currentTarget.querySelector("button")?.focus();
    } catch (cause) {
      field.setCustomValidity(messageOf(cause));
      field.reportValidity();
    }
  }
  return (
    <form class="step-go" onSubmit={submit}>
      <input
        id={GO_TO_ID}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-label="Go to step"
        placeholder="Go to step"
        title="Go to a step by its number (G)"
        onInput={({ currentTarget }) => currentTarget.setCustomValidity("")}
      />
      <button type="submit">Go</button>
    </form>
  );
}

export function Controls({
  frame,
  children,
}: {
  frame: StepFrame;
  children: JSX.Element | false;
}): JSX.Element {
  return (
    <section class="step-controls" aria-label="Controls">
      <div class="row">
        <Transport />
        <Options {...frame} />
      </div>
      <div class="row step-timeline">
        <Timeline {...frame} />
        <GoTo />
        {children}
      </div>
    </section>
  );
}
