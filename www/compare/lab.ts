// Starts experiments, and keeps the one on screen in step with the address.
//
// The view's parameters are `preset=NAME`, which starts one; `experiment=PAYLOAD`, which is one; and
// `unlinked=MARK`, which stands for one that is too long for the address. `report=1` shows its report.

import { batch, signal } from "@preact/signals";
import { _compareSettings, type CompareSettings, type Group } from "gridlab";
import { _examples } from "gridlab/shell";
import { amend, facts, navigate, type Route, route } from "../app/route.ts";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { messageOf } from "../ui/text.ts";
import { Session } from "./session.ts";
import type { CompareApi } from "./worker.ts";

type Parameters = Route["extra"];

/** Every experiment too long for a link has a mark of its own, so that Back cannot mistake one for another. */
const newMark = (): string => Math.random().toString(36).slice(2, 8);

/** Gives a new experiment its own entry in the history, until it has a payload to put there. */
const STARTING: Parameters = { starting: "1" };

/** The experiment on screen. */
export const session = signal<Session | undefined>(undefined);
/** Set while puzzles are being generated. */
export const generating = signal<{ done: number; total: number } | undefined>(undefined);
export const failure = signal("");

/** The latest experiment and its place in the address. It is kept while the user looks at something else. */
let latest: { session: Session; parameters: Parameters } | undefined;
/** What the address held when the view last acted on it. */
let followed = "";

const drafter = new CoreWorker<CompareApi>("compare");

export function currentPuzzleGroup(): Group {
  const { puzzle, description } = facts.value;
  const name = _examples().find((example) => example.puzzle === puzzle)?.name;
  return { label: name ?? "This puzzle", cases: [{ puzzle, name: name ?? description }] };
}

function presetSettings(preset: string): CompareSettings {
  if (preset !== "current") return _compareSettings(preset);
  const { model } = route.value;
  const title = `${facts.value.description}, under the ${model} model`;
  return { ..._compareSettings(), title, groups: [currentPuzzleGroup()], models: [model] };
}

function keyOf({ puzzle, extra }: Route): string {
  return [puzzle, extra.preset, extra.experiment, extra.unlinked].join();
}

/** Writes the address without the view taking it for news. */
function write(go: typeof navigate, extra: Parameters): void {
  go({ view: "compare", extra });
  followed = keyOf(route.value);
}

function clear(): void {
  stop();
  batch(() => {
    session.value = undefined;
    failure.value = "";
  });
}

function show(next: Session): void {
  const { payload } = next.link();
  latest = { session: next, parameters: payload ? { experiment: payload } : { unlinked: newMark() } };
  write(amend, latest.parameters);
  session.value = next;
}

function begin(payload: string, notes?: string[]): void {
  const next = new Session(payload, notes);
  latest?.session.free();
  next.start();
  show(next);
}

async function generateAndBegin(settings: CompareSettings): Promise<void> {
  generating.value = { done: 0, total: 0 };
  const total = await drafter.call((api) => api.beginDraft(settings));
  for (let left = total; left > 0; left = await drafter.call((api) => api.generate())) {
    generating.value = { done: total - left, total };
  }
  const { payload, notes } = await drafter.call((api) => api.finishDraft());
  batch(() => {
    generating.value = undefined;
    begin(payload, notes);
  });
}

/** Takes the present experiment off the screen, and starts another. */
async function attempt(start: () => Promise<void> | void): Promise<void> {
  clear();
  try {
    await start();
  } catch (error) {
    if (error instanceof Cancelled) return;
    generating.value = undefined;
    failure.value = messageOf(error);
  }
}

/** Runs an experiment, from this view or any other. The browser's Back returns. */
export function runSettings(settings: CompareSettings): void {
  write(navigate, STARTING);
  void attempt(() => generateAndBegin(settings));
}

export function runPreset(preset: string): void {
  runSettings(presetSettings(preset));
}

/** Runs a saved experiment. */
export function runPayload(payload: string): void {
  write(navigate, STARTING);
  void attempt(() => begin(payload));
}

export function runLonger(current: Session): void {
  current.runLonger();
  // The limits are part of the link.
  show(current);
}

export function stop(): void {
  if (generating.value) drafter.terminate();
  generating.value = undefined;
  session.value?.stop();
}

/** Acts on the address. On `arriving` from another view with a bare one, it shows the latest experiment. */
export function follow(arriving: boolean): void {
  const { puzzle, extra } = route.value;
  const { preset, experiment, unlinked } = extra;
  if (followed === keyOf(route.value)) return;
  followed = keyOf(route.value);

  const isNamed = experiment === latest?.parameters.experiment && unlinked === latest?.parameters.unlinked;
  const [only, second] = latest?.session.entries ?? [];
  const isWelcome = arriving && !experiment && !unlinked && (second || only?.puzzle === puzzle);
  void attempt(() => {
    if (preset) return generateAndBegin(presetSettings(preset));
    if (latest && (isNamed || isWelcome)) return show(latest.session);
    if (experiment) return begin(experiment);
    if (unlinked) {
      throw new Error(
        "This experiment had too many puzzles for a link. Open its file here, or ask whoever ran it to " +
          "save one: Copy link offers it.",
      );
    }
  });
}

/** A search left running would distort the times of another view. */
export function leave(): void {
  stop();
  followed = "";
}
