// The conversation with the worker: one request at a time, and the address kept in step.

import { batch, effect, signal, untracked } from "@preact/signals";
import type { StepFrame, StepMove } from "gridlab";
import { amend, hrefTo, type Route, route, urlTo } from "../app/route.ts";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { messageOf } from "../ui/text.ts";
import type { Progress, StepApi } from "./worker.ts";

// About three seconds of running ahead, for the timeline's length. Some searches never end.
const SCOUT_SLICES = 300;
// With reduced motion, a search that rushes is redrawn only this often.
const CALM_MS = 1000;

type Job = { link: string } | { move: StepMove };

/** What is drawn, and the puzzle that it belongs to. */
export const shown = signal<{ puzzle: string; frame: StepFrame } | undefined>(undefined);
export const timeline = signal({ extent: 0, complete: false });
/** A move is taking more than one slice. */
export const travelling = signal(false);
/** Steps are played faster than they can be read. */
export const hurrying = signal(false);
export const error = signal("");
/** Counts the links opened. A reply to an earlier one is stale. */
export const visit = signal(0);

const worker = new CoreWorker<StepApi>("step");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let jobs: Job[] = [];
let latest: StepFrame | undefined;
let working = false;
let stopped = false;
/** The move under way is to a link's step. */
let arriving = false;
let scoutSlices = 0;
let shownAt = 0;
/** The address that the frame stands for. Any other is a link to open. */
let address = "";

/** Asks for a move. It ends a long one that is under way, and waits for short ones. */
export function move(wanted: StepMove): void {
  const isScrub = (job?: Job): boolean =>
    job !== undefined && "move" in job && typeof job.move === "object" && "timeline" in job.move;
  if (isScrub({ move: wanted }) && isScrub(jobs.at(-1))) jobs.pop();
  if (error.value) openLink();
  jobs.push({ move: wanted });
  void work();
}

export function hasBacklog(): boolean {
  return jobs.length > 0;
}

/** Leaves a long move where it has got to. */
export function stop(): void {
  stopped = true;
  jobs = jobs.filter((job) => "link" in job);
  travelling.value = false;
  if (latest) show(latest);
}

/** Opens the address now and whenever something else changes it. Returns the way to close. */
export function followRoute(): () => void {
  const unfollow = effect(() => {
    if (route.value.view === "step" && hrefTo() !== address) untracked(openLink);
  });
  return () => {
    unfollow();
    forget();
    address = "";
    shown.value = undefined;
    worker.terminate();
  };
}

function forget(): void {
  [jobs, latest, scoutSlices] = [[], undefined, 0];
  batch(() => {
    travelling.value = false;
    error.value = "";
    visit.value++;
  });
}

function openLink(): void {
  forget();
  address = hrefTo();
  scoutSlices = SCOUT_SLICES;
  jobs.push({ link: address });
  void work();
}

async function work(): Promise<void> {
  if (working) return;
  working = true;
  while (jobs.length > 0 || travelling.value || scoutSlices > 0) {
    try {
      await request();
    } catch (cause) {
      if (cause instanceof Cancelled) continue;
      forget();
      error.value = messageOf(cause);
    }
  }
  working = false;
}

async function request(): Promise<void> {
  const [job, asked] = [jobs.shift(), visit.value];
  if (job || travelling.value) {
    stopped = false;
    if (job) arriving = "link" in job;
    const progress = await worker.call((api) => {
      if (!job) return api.advance();
      return "link" in job ? api.open(job.link) : api.move(job.move);
    });
    if (asked === visit.value) receive(progress);
  } else {
    const known = await worker.call((api) => api.scout());
    if (asked !== visit.value) return;
    scoutSlices = known.complete ? 0 : scoutSlices - 1;
    timeline.value = known;
  }
}

function receive({ frame, done }: Progress): void {
  latest = frame;
  batch(() => {
    travelling.value = !done && !stopped;
    timeline.value = { extent: frame.extent, complete: frame.complete };
    const rushing =
      travelling.value || (hurrying.value && !frame.lanes.every(({ picture }) => picture.state.ended));
    const calm = rushing && reducedMotion.matches && performance.now() - shownAt < CALM_MS;
    if (!calm) show(frame);
  });
}

function show(frame: StepFrame): void {
  shownAt = performance.now();
  shown.value = { puzzle: route.value.puzzle, frame };
  // A reload on the way to a link's step should still go there.
  if ((travelling.value && arriving) || route.value.view !== "step") return;
  const changes = routeOf(frame);
  address = hrefTo(changes);
  amend(changes);
}

/** The link of the frame on screen. */
export function shownUrl(): string {
  return urlTo(shown.value?.puzzle === route.value.puzzle ? routeOf(shown.value.frame) : {});
}

function routeOf({ lanes, pace }: StepFrame): Partial<Route> {
  const [first, second] = lanes.map(({ picture }) => picture.state);
  const { lesson } = route.value.extra;
  return {
    ...(first && { algorithm: first.algorithm, model: first.model, step: first.step }),
    extra: {
      ...(second && { algorithm2: second.algorithm, model2: second.model, step2: String(second.step) }),
      ...(pace === "checks" && { pace }),
      ...(lesson && { lesson }),
    },
  };
}
