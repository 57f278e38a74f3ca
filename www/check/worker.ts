import { _Matcher, _worksheet, type Matched, type MatchOptions, traps, verify } from "gridlab";
import { serve } from "../core/serve.ts";
import { logApi } from "./log/api.ts";

const SLICE_MS = 100;

let matcher: _Matcher | undefined;

const api = {
  ...logApi,
  verify,
  traps,
  worksheet: _worksheet,

  beginMatch(problem: string, number: string, options: MatchOptions): void {
    const next = new _Matcher(problem, number, options);
    matcher?.free();
    matcher = next;
  },

  advanceMatch(): { matched: Matched; ended: boolean } {
    if (!matcher) throw new Error("No search has begun.");
    const ended = matcher.advance(SLICE_MS);
    return { matched: matcher.report(), ended };
  },
};

export type CheckApi = typeof api;

serve(api);
