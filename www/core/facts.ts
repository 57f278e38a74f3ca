// What the shell says of a problem. Many parts of the page ask, and a large problem is slow to read.

import { _facts, _optionMenus } from "gridlab/shell";

function keepingLast<Key, Answer>(ask: (key: Key) => Answer): (key: Key) => Answer {
  let last: { key: Key; answer: Answer } | undefined;
  return (key) => {
    if (!last || last.key !== key) last = { key, answer: ask(key) };
    return last.answer;
  };
}

export const factsOf = keepingLast(_facts);

/** The options that make a difference to a problem; without one, all of them. */
export const optionMenusOf = keepingLast((puzzle: string | undefined) => _optionMenus(puzzle));
