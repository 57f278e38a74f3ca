// The picture of a game: its digits and notes, then either a hint or the selection's lighting.

import type { HintStep } from "gridlab";
import type { GameStatus } from "gridlab/shell";
import { type CellLook, type Fill, type Scene, type SumLook, sceneOf } from "../board/scene.ts";
import { pictureOf, type ShownHint } from "./hints.ts";
import type { Player } from "./player.ts";
import { settings } from "./settings.ts";

function restyle<Look extends CellLook | SumLook>(
  looks: Look[] | null,
  places: Iterable<number>,
  style: Partial<Look>,
): void {
  for (const place of places) {
    const look = looks?.[place];
    const says = [look?.says, style.says].filter(Boolean).join(", ");
    if (look) Object.assign(look, style, { says });
  }
}

function addNeeds({ sums, cells, columns }: Scene, { needs }: GameStatus): void {
  for (const [column, need] of needs.entries()) {
    const isFull = cells.every(({ digit }, cell) => cell % columns !== column || digit !== undefined);
    const look =
      need < 0
        ? { note: `−${-need}`, says: `over by ${-need}` }
        : need === 0 && isFull
          ? { note: "✓", says: "complete" }
          : { note: `+${need}`, says: `needs ${need} more` };
    restyle(sums, [column], look);
  }
}

function markClashes({ cells, sums }: Scene, { violations }: GameStatus): void {
  for (const violation of violations) {
    // A missed sum is marked on the sum: to ring its whole column would hide which digits repeat.
    if (violation.sums.length > 0) restyle(sums, violation.sums, { clash: true, fill: "bad" });
    else restyle(cells, violation.cells, { clash: true });
  }
}

function lightSelection({ cells, sums, columns }: Scene, player: Player, place: number): void {
  const column = place % columns;
  const where = (test: (look: CellLook, cell: number) => boolean): number[] =>
    cells.flatMap((look, cell) => (test(look, cell) ? [cell] : []));
  restyle(sums, [column], { fill: "same" });
  const chosen = cells[place];
  if (!chosen) {
    const inColumn = where((_, cell) => cell % columns === column);
    restyle(cells, inColumn, { fill: "related" });
    restyle(sums, [column], { frame: "solid" });
    return;
  }
  restyle(cells, player.session.game.peers(place), { fill: "related" });
  const { digit } = chosen;
  if (typeof digit === "number") {
    const [equal, noted] = [
      where((look) => look.digit === digit),
      where((look) => !!look.candidates?.includes(digit)),
    ];
    restyle(cells, equal, { fill: "same" });
    restyle(cells, noted, { ringed: [digit] });
  }
  restyle(cells, [place], { fill: "focus", frame: "solid" });
}

function lightHint({ cells, sums }: Scene, step: HintStep, targetFill: Fill): void {
  restyle(cells, step.area, { fill: "same" });
  restyle(cells, step.cells, { fill: "lit", says: "part of the hint" });
  restyle(sums, step.sums, { fill: "lit", says: "part of the hint" });
  restyle(cells, step.targets, { fill: targetFill, frame: "dashed", says: "the hint is about this cell" });
  for (const { cell, digits } of step.candidates) restyle(cells, [cell], { candidates: digits });
  for (const { cell, digits } of step.removed) restyle(cells, [cell], { struck: digits });
  for (const { cell, digits } of step.supposed) {
    restyle(cells, [cell], { candidates: [], ringed: digits, says: `supposed to be ${digits.join(" ")}` });
  }
}

function targetFillOf({ hint, stage }: ShownHint): Fill {
  if (stage === "move") return "good";
  return hint.kind === "mistake" || hint.kind === "incompatible" ? "bad" : "focus";
}

export function sceneOfPlay(player: Player, alwaysNumbered: boolean): Scene {
  const status = player.session.status.value;
  const [place, hint] = [player.selected.value, player.hints.shown.value];
  // Hints name cells by row and column.
  const scene = { ...sceneOf(player.facts, status.cells), coordinates: alwaysNumbered || hint !== undefined };
  const { cells, sums } = scene;
  for (const [cell, candidates] of status.notes.entries()) restyle(cells, [cell], { candidates });
  addNeeds(scene, status);
  if (status.solved) {
    restyle(cells, cells.keys(), { fill: "good" });
  } else if (hint) {
    if (place !== null) restyle(cells, [place], { frame: "solid" });
    if (place !== null) restyle(sums, [place - cells.length], { frame: "solid" });
    lightHint(scene, pictureOf(hint), targetFillOf(hint));
  } else if (place !== null) {
    lightSelection(scene, player, place);
  }
  if (settings.value.clashes) markClashes(scene, status);
  return scene;
}
