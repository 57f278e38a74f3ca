// The columns of a table that has a row for each run.

import type { JSX } from "preact";
import { NO_FIGURE } from "./measures.ts";
import type { Entry, Session } from "./session.ts";

export function figureHeadings(session: Session): JSX.Element[] {
  return session.measures.map(({ measure, short }) => (
    <th key={measure} scope="col" class="number">
      {short}
    </th>
  ));
}

export function figureCells(session: Session, entry: Entry, contender: number): JSX.Element[] {
  return session.measures.map(({ measure }) => (
    <td key={measure} class="number">
      {session.figure(entry, contender, measure) ?? NO_FIGURE}
    </td>
  ));
}
