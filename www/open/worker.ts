import {
  _checkBatch,
  _explain,
  _maxFileBytes,
  _readPuzzles,
  type Puzzle,
  type ReadError,
  type Solutions,
} from "gridlab";
import { experimentIn } from "../compare/saved.ts";
import { serve } from "../core/serve.ts";
import { messageOf, thousands } from "../ui/text.ts";
import { type Packed, pack } from "./read/packed.ts";

const SLICE_MS = 60;

/** Undecided if the search met its bound on work. */
export type Finding = Solutions | "undecided";

const FINDINGS: Record<string, Finding> = { n: "none", u: "unique", m: "multiple" };

/** What a file holds, in a few long values, which the page takes in without stalling. */
export interface Contents {
  summary: string;
  puzzles: Packed;
  titles: Packed;
  lines: Uint32Array;
  problems: Packed;
  /** 0 for a problem that has no line. */
  problemLines: Uint32Array;
}

/** An `experiment` is the payload of one that Compare saved. */
export type Reading = { contents: Contents } | { experiment: string } | { refusal: ReadError };

function contentsOf(bytes: Uint8Array): Contents {
  const { summary, puzzles, titles, lines, problems } = _readPuzzles(bytes);
  return {
    summary,
    puzzles: pack(puzzles.split("\n")),
    titles: pack(titles.split("\n")),
    lines: Uint32Array.from(lines),
    problems: pack(problems.map(({ message }) => message)),
    problemLines: Uint32Array.from(problems, ({ line }) => line ?? 0),
  };
}

function unloadable(): never {
  throw new Error("The browser could not load it. It may be a folder, or have been moved.");
}

async function read(file: Blob): Promise<Reading> {
  const experiment = await experimentIn(file).catch((error) => {
    if (error instanceof DOMException) unloadable();
    throw error;
  });
  if (experiment) return { experiment };
  if (file.size > _maxFileBytes()) {
    const [size, limit] = [file.size, _maxFileBytes()].map((bytes) => thousands(Math.ceil(bytes / 1e6)));
    return {
      refusal: {
        line: null,
        message: `At ${size} MB it is over the limit of ${limit} MB. Split it into parts.`,
      },
    };
  }
  const buffer = await file.arrayBuffer().catch(unloadable);
  try {
    return { contents: contentsOf(new Uint8Array(buffer)) };
  } catch (error) {
    const [, line, message] = /^Line (\d+): (.*)/s.exec(messageOf(error)) ?? [];
    if (!message) throw error;
    return { refusal: { line: Number(line), message } };
  }
}

function check(puzzle: Puzzle): Finding {
  return FINDINGS[_checkBatch(puzzle)] ?? "undecided";
}

/** Checks the first puzzles, for a slice of time. */
function checkSome(puzzles: Puzzle[]): Finding[] {
  const end = performance.now() + SLICE_MS;
  const findings: Finding[] = [];
  for (const puzzle of puzzles) {
    findings.push(check(puzzle));
    if (performance.now() > end) break;
  }
  return findings;
}

const api = { read, check, checkSome, explain: _explain };

export type OpenApi = typeof api;

serve(api);
