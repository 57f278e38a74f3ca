// The report's sentences, which the core writes.

import type { Finding } from "gridlab";
import type { JSX } from "preact";

export function Verdict({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <ul class="findings">
      {findings.map(({ topic, claim, evidence }) => (
        <li key={claim} class={topic}>
          <strong>{claim}</strong> {evidence}
        </li>
      ))}
    </ul>
  );
}

/** Names, each with its text. */
export function Definitions({ items }: { items: [string, string][] }): JSX.Element {
  return (
    <dl class="definitions">
      {items.map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
