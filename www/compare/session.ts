// One experiment on the page: its runs so far, and the work on the rest.

import { batch, computed, signal } from "@preact/signals";
import {
  _Comparison,
  type CompareJob,
  type CompareReport,
  type CompareSettings,
  type Puzzle,
  type Run,
} from "gridlab";

import { messageOf } from "../ui/text.ts";
import { CORES, runJobs, WORKERS } from "./pool.ts";

const REFRESH_MS = 250;
/** Summaries of a large experiment take a while, and may have only this share of the page's time. */
const REFRESH_SHARE = 0.1;

export interface Entry {
  /** From 0, through all the groups. */
  number: number;
  puzzle: Puzzle;
  name: string;
  group: number;
}

export interface Progress {
  done: number;
  total: number;
  /** A run that is taking long enough to watch. */
  slow?: Run;
}

export class Session {
  readonly settings: CompareSettings;
  readonly entries: Entry[];
  readonly report;
  /** Set while runs are being made. */
  readonly progress = signal<Progress | undefined>(undefined);
  readonly isRunning = computed(() => this.progress.value !== undefined);
  /** The runs that Stop or a worker's death left undone. */
  readonly leftOver = signal<CompareJob[]>([]);
  readonly losses = signal<string[]>([]);
  /** The table's open rows, kept here so that they outlast a visit to the Step view. */
  readonly openRows = signal<string[]>([]);

  readonly #core: _Comparison;
  readonly #contenders: number;
  /** By the index of their jobs. */
  readonly #runs: (Run | undefined)[] = [];
  #halt: (() => void) | undefined;

  /** Throws the cause if the payload is damaged. */
  constructor(
    payload: string,
    readonly notes: string[] = [],
  ) {
    this.#core = new _Comparison(payload, WORKERS, CORES);
    this.settings = this.#core.settings();
    this.report = signal<CompareReport>(this.#core.report());
    this.#contenders = this.report.peek().summary.length;
    this.entries = this.settings.groups
      .flatMap(({ cases }, group) => cases.map((entry) => ({ ...entry, group })))
      .map(({ puzzle, name, group }, number) => ({
        number,
        puzzle,
        group,
        name: name ?? `Puzzle ${number + 1}`,
      }));
  }

  /** `contender` is a row's place in the summary. */
  run({ number }: Entry, contender: number): Run | undefined {
    return this.#runs[number * this.#contenders + contender];
  }

  /** The first solution that any contender found. */
  solutionOf({ number }: Entry): string | null {
    const runs = this.#runs.slice(number * this.#contenders, (number + 1) * this.#contenders);
    return runs.find((run) => run?.solution)?.solution ?? null;
  }

  /** The puzzles of a group, or all of them. */
  entriesOf(group: number | undefined): Entry[] {
    return this.entries.filter((entry) => group === undefined || entry.group === group);
  }

  export(format: string): string {
    return this.#core.export(format);
  }

  file(): string {
    return this.#core.file();
  }

  /** What a link carries, or why no link can. */
  link(): { payload?: string; refusal?: string } {
    try {
      return { payload: this.#core.linkPayload() };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }

  /** Makes every run that is missing or was stopped. */
  start(): void {
    void this.#work(this.#core.unfinished());
  }

  resume(): void {
    void this.#work(this.leftOver.value);
  }

  runLonger(): void {
    this.#core.raiseLimits();
    this.start();
  }

  /** Keeps the finished runs, and those under way as lower bounds. */
  stop(): void {
    this.#halt?.();
  }

  free(): void {
    this.stop();
    this.#core.free();
  }

  #record({ index }: CompareJob, run: Run): void {
    if (this.#core.record(index, run)) this.#runs[index] = run;
  }

  async #work(jobs: CompareJob[]): Promise<void> {
    this.stop();
    const abort = new AbortController();
    const undone = new Set(jobs);
    const underWay = new Map<CompareJob, Run>();
    let timer: ReturnType<typeof setTimeout>;
    let summarised = Number.NaN;

    const refresh = (): void => {
      const began = performance.now();
      batch(() => {
        if (summarised !== undone.size) this.report.value = this.#core.report();
        const [slow] = underWay.values();
        this.progress.value = { done: jobs.length - undone.size, total: jobs.length, slow };
      });
      summarised = undone.size;
      timer = setTimeout(refresh, Math.max(REFRESH_MS, (performance.now() - began) / REFRESH_SHARE));
    };
    this.#halt = () => {
      this.#halt = undefined;
      abort.abort();
      clearTimeout(timer);
      for (const [job, run] of underWay) this.#record(job, run);
      batch(() => {
        this.report.value = this.#core.report();
        this.leftOver.value = [...undone];
        this.progress.value = undefined;
      });
    };

    this.losses.value = [];
    refresh();
    await runJobs(
      jobs,
      {
        onSlice: (job, run) => underWay.set(job, run),
        onEnd: (job, run) => {
          underWay.delete(job);
          undone.delete(job);
          this.#record(job, run);
        },
        onLoss: (job, cause) => {
          underWay.delete(job);
          const { name } = this.entries[Math.floor(job.index / this.#contenders)] ?? {};
          const label = this.report.peek().summary[job.index % this.#contenders]?.label;
          const loss = `The run of ${label} on ${name} was lost. ${cause}`;
          this.losses.value = [...this.losses.value, loss];
        },
      },
      abort.signal,
    );
    if (!abort.signal.aborted) this.stop();
  }
}
