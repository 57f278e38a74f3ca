import type { Remote } from "comlink";
import { _explain, _generateWithGivens, _readText, _tally, exportProblem, type Solutions } from "gridlab";
import { serve } from "../core/serve.ts";
import { readFiles } from "./read/files.ts";

const SLICE_MS = 60;

/** Undecided if the search met its bound on work. */
export type Finding = Solutions | "undecided";

/** Checks the first problems, for a slice of time. */
function checkSome(problems: string[]): Finding[] {
  const end = performance.now() + SLICE_MS;
  const findings: Finding[] = [];
  for (const problem of problems) {
    findings.push(_tally(problem, 1).solutions ?? "undecided");
    if (performance.now() > end) break;
  }
  return findings;
}

const api = {
  readFiles,
  readText: _readText,
  tally: _tally,
  checkSome,
  explain: _explain,
  generate: _generateWithGivens,
  write: exportProblem,
};

export type OpenApi = typeof api;
export type OpenRemote = Remote<OpenApi>;

serve(api);
