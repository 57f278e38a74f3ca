// The state of the form for an experiment of one's own, and the files that feed it.

import { batch, effect, signal } from "@preact/signals";
import {
  _compareProblem,
  _compareSettings,
  type CompareList,
  type CompareSettings,
  type Group,
  type Kind,
  type SettingsError,
} from "gridlab";
import { _examples } from "gridlab/shell";
import { navigate } from "../app/route.ts";
import { CoreWorker } from "../core/client.ts";
import { counted, messageOf } from "../ui/text.ts";
import { currentPuzzleGroup, failure, runPayload, runPreset, runSettings, session } from "./lab.ts";
import type { CompareApi } from "./worker.ts";

export type Source = Kind | "current" | "examples" | "list" | "same";

/** What was typed outlasts a reload of its tab. */
const FORM_KEY = "gridlab.compare-form-v1";

function recallForm(): { source?: Source; edited?: Partial<CompareSettings> } {
  try {
    return JSON.parse(sessionStorage.getItem(FORM_KEY) ?? "{}");
  } catch {
    return {};
  }
}

const recalled = recallForm();

export const isOpen = signal(false);
export const source = signal<Source>(recalled.source ?? "tenner");
export const list = signal<Group | undefined>(undefined);
/** What was left out of the list. */
export const listProblem = signal("");
/** Set until the form has brought a list that was just loaded into view. */
export const isListNew = signal(false);
export const refusal = signal<SettingsError | undefined>(undefined);
const edited = signal(recalled.edited);

effect(() => {
  const form = JSON.stringify({ source: source.value, edited: edited.value });
  try {
    sessionStorage.setItem(FORM_KEY, form);
  } catch {
    // Without storage a reload empties the form.
  }
});

export function fields(): CompareSettings {
  return { ..._compareSettings(), ...edited.value };
}

export function edit(changes: Partial<CompareSettings>): void {
  edited.value = { ...fields(), ...changes };
}

/** The chosen source, unless it has gone. */
export function chosenSource(): Source {
  const isGone = (source.value === "same" && !session.value) || (source.value === "list" && !list.value);
  return isGone ? "tenner" : source.value;
}

function puzzles(): Partial<CompareSettings> {
  const chosen = chosenSource();
  switch (chosen) {
    case "tenner":
      return { kind: chosen, groups: [] };
    case "sudoku":
      return { kind: chosen, groups: [], rows: "" };
    case "current":
      return { groups: [currentPuzzleGroup()], runs: "" };
    case "examples":
      return { groups: _examples().map((example) => ({ label: example.name, cases: [example] })), runs: "" };
    case "list":
      return { groups: list.value ? [list.value] : [] };
    case "same":
      return { groups: session.value?.settings.groups ?? [] };
  }
}

/** Bad settings leave the results on screen as they are. */
export function submit(): void {
  const settings = { ...fields(), ...puzzles() };
  refusal.value = _compareProblem(settings);
  if (refusal.value) return;
  isOpen.value = false;
  runSettings(settings);
}

/** Runs a preset, and fills in the form with it, so that it is easy to vary. */
export function startFrom(preset: string): void {
  const settings = _compareSettings(preset);
  batch(() => {
    edited.value = { ...settings, title: "", focus: "checks", groups: [] };
    source.value = settings.groups.length > 0 ? "same" : settings.kind;
    refusal.value = undefined;
    isOpen.value = false;
  });
  runPreset(preset);
}

/** Opens the form on a list of puzzles, from this view or any other. `problem` is that of its first unread entry. */
export function offerList(group: Group, problem = ""): void {
  batch(() => {
    list.value = group;
    listProblem.value = problem && `${counted(group.unread ?? 0, "puzzle")} could not be read. ${problem}`;
    isListNew.value = true;
    source.value = "list";
    isOpen.value = true;
    edit({ runs: "" });
  });
  navigate({ view: "compare" });
}

/** Runs a saved experiment, or offers a list of puzzles. */
export async function openFile(file: File): Promise<void> {
  const reader = new CoreWorker<CompareApi>("compare");
  try {
    const opened = await reader.call<string | CompareList>((api) => api.readFile(file));
    failure.value = "";
    if (typeof opened === "string") runPayload(opened);
    else offerList(opened.group, opened.problem ?? "");
  } catch (error) {
    failure.value = `${file.name} could not be opened. ${messageOf(error)}`;
  } finally {
    reader.terminate();
  }
}
