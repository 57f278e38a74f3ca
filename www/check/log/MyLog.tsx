import type { JSX } from "preact";

export function MyLog(): JSX.Element {
  return <h2>My log</h2>;
}
