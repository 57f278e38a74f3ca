import type { Remote } from "comlink";
import type { Puzzle } from "gridlab";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { messageOf } from "../ui/text.ts";
import type { OpenApi } from "./worker.ts";

/** Neither while the worker is still at it. */
export interface Answer<Value> {
  value?: Value;
  error?: string;
}

/** Asks a worker about a puzzle. When the puzzle changes, the question under way is cancelled. */
export function useAnswer<Value>(
  puzzle: Puzzle | null,
  ask: (api: Remote<OpenApi>, puzzle: Puzzle) => Promise<Value>,
  delayMs = 0,
): Answer<Value> {
  const worker = useMemo(() => new CoreWorker<OpenApi>("open"), []);
  const [last, setLast] = useState<Answer<Value> & { puzzle?: Puzzle }>({});
  useEffect(() => () => worker.terminate(), [worker]);
  useEffect(() => {
    if (puzzle === null) return;
    let busy = false;
    const timer = setTimeout(async () => {
      busy = true;
      try {
        setLast({ puzzle, value: await worker.call((api) => ask(api, puzzle)) });
      } catch (error) {
        if (!(error instanceof Cancelled)) setLast({ puzzle, error: messageOf(error) });
      }
      busy = false;
    }, delayMs);
    return () => {
      clearTimeout(timer);
      if (busy) worker.terminate();
    };
  }, [puzzle]);
  return last.puzzle === puzzle ? last : {};
}
