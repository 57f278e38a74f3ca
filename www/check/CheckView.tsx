import type { JSX } from "preact";

export function CheckView(): JSX.Element {
  return <h2>Check</h2>;
}
