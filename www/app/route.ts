// The state that a link holds. The address follows it, and it follows the address.

import { computed, signal } from "@preact/signals";
import { _examples, _facts, _readLink, _writeLink, type Link, type View } from "gridlab/shell";
import { messageOf } from "../ui/text.ts";
import { clearNotice, showProblem } from "./notices.ts";

/** A link with its gaps filled in. */
export type Route = Link & { [Key in "puzzle" | "view" | "algorithm" | "model"]: NonNullable<Link[Key]> };

const FIRST_EXAMPLE = "tenner-5-rows-a";
const LAST_VISIT_KEY = "gridlab.last-visit";
const PLACES_KEY = "gridlab.places";
// Browsers refuse more than a few changes of address a second.
const ADDRESS_INTERVAL_MS = 350;

const DEFAULTS = { view: "solve", algorithm: "fc-mrv", model: "binary" } as const;

/** What a view's step and parameters are about. They last until one of these changes. */
const SUBJECTS: Record<View, (keyof Route)[]> = {
  play: ["puzzle"],
  solve: [],
  step: ["puzzle", "algorithm", "model"],
  compare: [],
  check: ["puzzle"],
  learn: [],
  exercise: [],
};

const current = signal<Route>({ ...DEFAULTS, puzzle: "", step: null, extra: {} });
/** Where each view was last, in this tab. */
const places = new Map<View | null, Link>();

/** The fragment that the page was loaded with, before its gaps were filled in. */
export const loadedAddress = location.hash;
export const route = computed(() => current.value);
export const puzzle = computed(() => current.value.puzzle);
/** With `embed=1` the page is a figure in another page: it shows one view, and stores nothing. */
export const embedded = computed(() => current.value.extra.embed === "1");
export const facts = computed(() => _facts(puzzle.value));

/** The present route with some changes. Unless they are among those, the view's step and parameters are as it left them. */
function changed(changes: Partial<Route>): Route {
  const next = { ...current.value, ...changes };
  const place = places.get(next.view);
  const holds = place && SUBJECTS[next.view].every((subject) => place[subject] === next[subject]);
  return { ...next, step: holds ? place.step : null, extra: holds ? place.extra : {}, ...changes };
}

function enter(next: Route): void {
  places.set(next.view, next);
  current.value = next;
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
  enter(changed(changes));
  if (hrefTo() !== location.hash) history.pushState(null, "", hrefTo());
  remember();
}

let pendingWrite: ReturnType<typeof setTimeout> | undefined;

/** Changes the present place without adding to the history. Call it as often as you like. */
export function amend(changes: Partial<Route>): void {
  enter(changed(changes));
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
  recallPlaces();
  current.value = changed({ puzzle: firstPuzzle() });
  const visit = lastVisit();
  if (visit) current.value = changed({ puzzle: visit.puzzle ?? puzzle.value });
  open(caughtUp(location.hash) || (visit ? _writeLink(visit) : ""));
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash));
  addEventListener("pagehide", rememberPlaces);
  // Back must find the place as it was left, so the address catches up before a link is followed.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a[href^='#']")) writeAddress();
  });
}

/** The address can lag behind the page, and a reload asks for the address. */
function caughtUp(address: string): string {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const link = load?.type === "reload" ? attempt(() => _readLink(address)) : undefined;
  const place = link && places.get(link.view);
  return place && place.puzzle === link.puzzle ? _writeLink(place) : address;
}

function open(address: string): void {
  try {
    const link = _readLink(address);
    const defect = link.puzzle && _facts(link.puzzle).defect;
    if (defect) {
      showProblem(`The puzzle in this link has no solution. ${defect.message}`, link.puzzle);
      return;
    }
    enter({
      ...link,
      puzzle: link.puzzle ?? puzzle.value,
      view: link.view ?? (link.step === null ? DEFAULTS.view : "step"),
      algorithm: link.algorithm ?? DEFAULTS.algorithm,
      model: link.model ?? DEFAULTS.model,
    });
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

/** Storage may be forbidden, full or damaged. The page then merely forgets. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function rememberPlaces(): void {
  attempt(() => sessionStorage.setItem(PLACES_KEY, [...places.values()].map(_writeLink).join(" ")));
}

function remember(): void {
  rememberPlaces();
  attempt(() => localStorage.setItem(LAST_VISIT_KEY, hrefTo({ step: null, extra: {} })));
}

function recallPlaces(): void {
  const links = attempt(() => sessionStorage.getItem(PLACES_KEY)?.split(" ").map(_readLink));
  for (const link of links ?? []) places.set(link.view, link);
}

function lastVisit(): Link | undefined {
  return attempt(() => {
    const address = localStorage.getItem(LAST_VISIT_KEY);
    return address ? _readLink(address) : undefined;
  });
}
