// A problem that cannot be played, and has made room for a game. The tab keeps it.

import { signal } from "@preact/signals";
import { _facts } from "gridlab/shell";
import { navigate } from "../app/route.ts";
import { attempt } from "../app/storage.ts";

const KEY = "gridlab.set-aside";

const aside = signal(attempt(() => sessionStorage.getItem(KEY)));

export function setAside(problem: string): void {
  aside.value = problem;
  attempt(() => sessionStorage.setItem(KEY, problem));
}

/** The button that leads back to it, if there is one. */
export function wayBack(): { label: string; run: () => void } | undefined {
  const problem = aside.value;
  const facts = problem && attempt(() => _facts(problem));
  if (!facts) return undefined;
  return { label: `Back to ${facts.description}`, run: () => navigate({ puzzle: problem, view: "solve" }) };
}
