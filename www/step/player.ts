// What the buttons and keys do.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { StepMove, Stride } from "gridlab";
import { openDialogs } from "../ui/Dialog.tsx";
import { hasBacklog, hurrying, move, shown, stop, visit } from "./session.ts";

/** Moves a second. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 30_000, 1_000_000, Infinity];
const READABLE_SPEED = 2;
const SHORTEST_TICK_MS = 1000 / 30;

export const size = signal<Exclude<Stride, "effect">>("step");
export const skipIdle = signal(false);
export const speed = signal(2);
export const playing = signal(false);
export const heatMap = signal(false);
/** The tree takes the place of the pseudocode, where it is seen together with the board. */
export const treeRaised = signal(false);

export const atStart = computed(() => lanesAll((state) => state.step === 0));
export const atEnd = computed(() => lanesAll((state) => state.ended));

function lanesAll(test: (state: { step: number; ended: boolean }) => boolean): boolean {
  return shown.value?.frame.lanes.every(({ picture }) => test(picture.state)) ?? false;
}

function stride(): Stride {
  return size.value === "step" && skipIdle.value ? "effect" : size.value;
}

export function halt(): void {
  playing.value = false;
  stop();
}

/** A move by hand, which pauses the playing. */
export function go(wanted: StepMove): void {
  playing.value = false;
  move(wanted);
}

export const stepOn = (): void => go({ forward: [stride(), 1] });
export const stepBack = (): void => go({ back: stride() });
export const toStart = (): void => go({ timeline: 0 });
export const toEnd = (): void => go("end");

export function togglePlay(): void {
  if (playing.value) {
    halt();
    return;
  }
  if (atEnd.value) toStart();
  playing.value = true;
}

export function changeSpeed(notches: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + notches] ?? speed.value;
}

function play(perSecond: number): (() => void) | undefined {
  if (perSecond === Infinity) {
    move("end");
    return undefined;
  }
  const tickMs = Math.max(1000 / perSecond, SHORTEST_TICK_MS);
  // What does not fit in a tick is dropped, so that a slow machine never falls behind.
  const tick = (): void => {
    if (!hasBacklog()) move({ forward: [stride(), Math.round((perSecond * tickMs) / 1000)] });
  };
  tick();
  const timer = setInterval(tick, tickMs);
  return () => clearInterval(timer);
}

/** Plays whenever `playing` is set, until the end, a dialog or another link. Returns the way to close. */
export function runPlayer(): () => void {
  const pause = (): void => {
    playing.value = false;
  };
  const closers = [
    visit.subscribe(pause),
    openDialogs.subscribe((open) => open.length > 0 && playing.value && halt()),
    shown.subscribe(() => atEnd.value && pause()),
    effect(() => {
      hurrying.value = playing.value && speed.value > READABLE_SPEED;
      return playing.value ? untracked(() => play(speed.value)) : undefined;
    }),
  ];
  return () => {
    for (const close of closers) close();
  };
}
