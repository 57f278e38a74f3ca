import type { JSX } from "preact";
import { Fold } from "../../ui/Fold.tsx";

const LINES = [
  ["WA, NT in {red, green}", "Variables, and their values"],
  ["A, B, C in 1..9", "A range of whole numbers"],
  ["WA != NT", "Also =, <, <=, > and >="],
  ["abs(A - B) = 2 * C + 1", "With + - * % and brackets"],
  ["A < B or not C = 2", "With and, or, not"],
  ["alldiff(A, B, C)", "No two are equal"],
  ["(A, B) in {(1, 2), (2, 3)}", "A table; also “not in”"],
  ["# A comment", "One statement a line"],
];

/** The notation at a glance. */
export function Reminder(): JSX.Element {
  return (
    <Fold title="How to write it" class="notation-reminder">
      <dl>
        {LINES.map(([example, meaning]) => (
          <div key={example}>
            <dt>
              <code>{example}</code>
            </dt>
            <dd class="note">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
