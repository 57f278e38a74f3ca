// Makes runs on workers, a slice at a time.

import type { Remote } from "comlink";
import type { CompareJob, Run } from "gridlab";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { messageOf } from "../ui/text.ts";
import type { CompareApi, Slice } from "./worker.ts";

export const CORES = navigator.hardwareConcurrency || 1;
/** Two logical cores often share a real one, and then slow each other down. The page needs one too. */
export const WORKERS = Math.max(1, Math.min(4, Math.floor(CORES / 2) - 1));

/** A worker that the system kills raises no event: it just falls silent. A slice takes 40 ms. */
const SILENCE_MS = 6000;
const START_MS = 30_000;
/** After this many deaths in a row, trying more runs would only lose them too. */
const MOST_DEATHS = 3;

type Runner = CoreWorker<CompareApi>;

const workers = Array.from({ length: WORKERS }, (): Runner => new CoreWorker("compare"));
const started = new Set<Runner>();

export interface Listener {
  /** A run is under way, and has got this far. */
  onSlice(job: CompareJob, run: Run): void;
  onEnd(job: CompareJob, run: Run): void;
  onLoss(job: CompareJob, cause: string): void;
}

async function unlessSilent(
  worker: Runner,
  ask: (api: Remote<CompareApi>) => Promise<Slice>,
): Promise<Slice> {
  // Until it has answered once, a worker may still be fetching its script.
  const timer = setTimeout(() => worker.terminate(), started.has(worker) ? SILENCE_MS : START_MS);
  started.delete(worker);
  try {
    const slice = await worker.call(ask);
    started.add(worker);
    return slice;
  } finally {
    clearTimeout(timer);
  }
}

/** Makes the runs in their order. After an abort, the listener hears nothing more. */
export async function runJobs(jobs: CompareJob[], listener: Listener, signal: AbortSignal): Promise<void> {
  const queue = jobs.values();
  let deaths = 0;

  async function make(worker: Runner, job: CompareJob): Promise<void> {
    let slice = await unlessSilent(worker, (api) => api.begin(job));
    while (!signal.aborted && !slice.ended) {
      listener.onSlice(job, slice.run);
      slice = await unlessSilent(worker, (api) => api.advance());
    }
    if (!signal.aborted) listener.onEnd(job, slice.run);
  }

  async function work(worker: Runner): Promise<void> {
    for (const job of queue) {
      if (signal.aborted || deaths >= MOST_DEATHS) return;
      try {
        await make(worker, job);
        deaths = 0;
      } catch (error) {
        if (signal.aborted) return;
        deaths += 1;
        listener.onLoss(job, error instanceof Cancelled ? "Its worker fell silent." : messageOf(error));
      }
    }
  }

  await Promise.all(workers.map(work));
}
