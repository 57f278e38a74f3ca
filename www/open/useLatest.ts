import { useRef } from "preact/hooks";

/** The last value that was there, so that an answer stays on screen while the next is worked out. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}
