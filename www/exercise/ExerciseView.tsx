import type { JSX } from "preact";

export function ExerciseView(): JSX.Element {
  return <h2>Exercise</h2>;
}
