// The state that a link holds. The address follows it, and it follows the address.

import { computed, signal } from "@preact/signals";
import { _examples, _facts, _readLink, _writeLink, type Link } from "gridlab/shell";
import { messageOf } from "../ui/text.ts";
import { clearNotice, showProblem } from "./notices.ts";

/** A link with its gaps filled in. */
export type Route = Link & { [Key in "puzzle" | "view" | "algorithm" | "model"]: NonNullable<Link[Key]> };

const FIRST_EXAMPLE = "tenner-5-rows-a";
const LAST_VISIT_KEY = "gridlab.last-visit";
// Browsers refuse more than a few changes of address a second.
const ADDRESS_INTERVAL_MS = 350;

const DEFAULTS = { view: "solve", algorithm: "fc-mrv", model: "binary" } as const;

const current = signal<Route>({ ...DEFAULTS, puzzle: "", step: null, extra: {} });

export const route = computed(() => current.value);
export const puzzle = computed(() => current.value.puzzle);
export const facts = computed(() => _facts(puzzle.value));

/** The present route with some changes. The step and the view's parameters end with the view or puzzle. */
function changed(changes: Partial<Route>): Route {
  const now = current.value;
  const moved = (changes.view ?? now.view) !== now.view || (changes.puzzle ?? now.puzzle) !== now.puzzle;
  return { ...now, ...(moved && { step: null, extra: {} }), ...changes };
}

/** The `href` of a link to the present route with some changes. */
export function hrefTo(changes: Partial<Route> = {}): string {
  return `#${_writeLink(changed(changes))}`;
}

/** The same as a whole address, to share. */
export function urlTo(changes: Partial<Route> = {}): string {
  return new URL(hrefTo(changes), location.href).href;
}

/** Goes somewhere new: the browser's Back returns. */
export function navigate(changes: Partial<Route>): void {
  writeAddress();
  clearNotice();
  current.value = changed(changes);
  if (hrefTo() !== location.hash) history.pushState(null, "", hrefTo());
  remember();
}

let pendingWrite: ReturnType<typeof setTimeout> | undefined;

/** Changes the present place without adding to the history. Call it as often as you like. */
export function amend(changes: Partial<Route>): void {
  current.value = changed(changes);
  if (pendingWrite === undefined) writeAddressAndWait();
}

function writeAddressAndWait(): void {
  const stale = hrefTo() !== location.hash;
  writeAddress();
  if (stale) pendingWrite = setTimeout(writeAddressAndWait, ADDRESS_INTERVAL_MS);
}

/** The puzzle of a first visit. */
export function firstPuzzle(): string | undefined {
  return _examples().find(({ name }) => name === FIRST_EXAMPLE)?.puzzle;
}

/** Opens the address now, and whenever it changes. */
export function followAddress(): void {
  current.value = changed({ puzzle: firstPuzzle() });
  const visit = lastVisit();
  if (visit) current.value = changed({ puzzle: visit.puzzle ?? puzzle.value });
  open(location.hash || (visit ? _writeLink(visit) : ""));
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash));
}

function open(address: string): void {
  try {
    const link = _readLink(address);
    const defect = link.puzzle && _facts(link.puzzle).defect;
    if (defect) {
      showProblem(`The puzzle in this link has no solution. ${defect.message}`, link.puzzle);
      return;
    }
    current.value = {
      ...link,
      puzzle: link.puzzle ?? puzzle.value,
      view: link.view ?? (link.step === null ? DEFAULTS.view : "step"),
      algorithm: link.algorithm ?? DEFAULTS.algorithm,
      model: link.model ?? DEFAULTS.model,
    };
    clearNotice();
  } catch (error) {
    showProblem(messageOf(error));
  } finally {
    writeAddress();
  }
}

function writeAddress(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  if (hrefTo() !== location.hash) history.replaceState(null, "", hrefTo());
  remember();
}

function remember(): void {
  try {
    localStorage.setItem(LAST_VISIT_KEY, hrefTo({ step: null, extra: {} }));
  } catch {
    // Without storage the next visit opens on the first example.
  }
}

function lastVisit(): Link | undefined {
  try {
    const address = localStorage.getItem(LAST_VISIT_KEY);
    return address ? _readLink(address) : undefined;
  } catch {
    return undefined;
  }
}
