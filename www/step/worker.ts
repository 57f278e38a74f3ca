import { _StepSession, type StepFrame, type StepMove } from "gridlab";
import { serve } from "../core/serve.ts";

const SLICE_MS = 30;
// Shorter, since a key that is pressed meanwhile has to wait for it.
const SCOUT_SLICE_MS = 10;

export interface Progress {
  frame: StepFrame;
  done: boolean;
}

let session: _StepSession | undefined;

function opened(): _StepSession {
  if (!session) throw new Error("No search has begun.");
  return session;
}

function advance(): Progress {
  const done = opened().advance(SLICE_MS);
  return { done, frame: opened().frame() };
}

const api = {
  advance,

  open(problem: string, link: string): Progress {
    if (session) session.follow(problem, link);
    else session = new _StepSession(problem, link);
    return advance();
  },

  move(move: StepMove): Progress {
    opened().begin(move);
    return advance();
  },

  scout(): Pick<StepFrame, "extent" | "complete"> {
    const complete = opened().scout(SCOUT_SLICE_MS);
    return { complete, extent: opened().extent() };
  },
};

export type StepApi = typeof api;

serve(api);
