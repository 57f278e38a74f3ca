import type { JSX } from "preact";

export function LearnView(): JSX.Element {
  return <h2>Learn</h2>;
}
