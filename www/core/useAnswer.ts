import type { Remote } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../ui/text.ts";
import { Cancelled, CoreWorker } from "./client.ts";

/** Neither while the worker is still at it. */
export interface Answer<Value> {
  value?: Value;
  error?: string;
}

/**
 * Asks the worker of www/FOLDER, whenever `subject` changes and is not null: that stands for all that
 * `ask` depends on. The question under way is then cancelled.
 */
export function useAnswer<Api, Value>(
  folder: string,
  subject: string | null,
  ask: (api: Remote<Api>, subject: string) => Promise<Value>,
  delayMs = 0,
): Answer<Value> {
  const worker = useMemo(() => new CoreWorker<Api>(folder), [folder]);
  const [last, setLast] = useState<Answer<Value> & { subject?: string }>({});
  useEffect(() => () => worker.terminate(), [worker]);
  useEffect(() => {
    if (subject === null) return;
    let busy = false;
    const timer = setTimeout(async () => {
      busy = true;
      try {
        setLast({ subject, value: await worker.call((api) => ask(api, subject)) });
      } catch (error) {
        if (!(error instanceof Cancelled)) setLast({ subject, error: messageOf(error) });
      }
      busy = false;
    }, delayMs);
    return () => {
      clearTimeout(timer);
      if (busy) worker.terminate();
    };
  }, [subject]);
  return last.subject === subject ? last : {};
}
