import { signal } from "@preact/signals";
import type { _Game, PuzzleFacts } from "gridlab/shell";
import { Hints } from "./hints.ts";
import type { Command } from "./keys.ts";
import type { Session } from "./session.ts";

/** Turns what the player presses, on the keyboard or the keypad, into moves of a game. */
export class Player {
  /** A cell, or after the cells a sum. */
  readonly selected = signal<number | null>(null);
  readonly notesMode = signal(false);
  readonly paused = signal(false);
  /** Why the last press did nothing. */
  readonly refusal = signal("");
  readonly hints: Hints;

  constructor(
    readonly session: Session,
    readonly facts: PuzzleFacts,
  ) {
    this.hints = new Hints(session, (cell) => this.select(cell));
  }

  select(place: number | undefined): void {
    this.refusal.value = "";
    if (place !== undefined) this.selected.value = place;
  }

  /** The player has chosen a place, and so has moved on from a hint that has been played. */
  point(place: number): void {
    if (this.hints.shown.value?.stage === "move") this.hints.dismiss();
    this.select(place);
  }

  run(command: Command): void {
    this.refusal.value = "";
    if (command === "pause") this.paused.value = !this.paused.value && !this.session.status.value.solved;
    else if (this.paused.value) this.paused.value = false;
    else if (typeof command === "object") this.#type(command.digit, command.asNote || this.notesMode.value);
    else if (command === "erase") this.#edit((game, cell) => game.erase(cell));
    else if (command === "undo") this.select(this.session.change((game) => game.undo()));
    else if (command === "redo") this.select(this.session.change((game) => game.redo()));
    else if (command === "notes") this.notesMode.value = !this.notesMode.value;
    else if (command === "autoNotes") this.session.change((game) => game.toggleAutoNotes());
    else if (command === "hint") this.hints.advance();
    else this.hints.dismiss();
  }

  restart(): void {
    this.hints.dismiss();
    this.paused.value = false;
    this.session.change((game) => game.restart());
  }

  #type(digit: number, asNote: boolean): void {
    this.#edit((game, cell) => {
      // Only a Sudoku has no 0.
      if (!this.facts.digits.includes(digit)) game.erase(cell);
      else if (!asNote) game.enter(cell, digit);
      else if (game.status().cells[cell] === ".") game.toggleNote(cell, digit);
      else this.refusal.value = "Erase the digit to make notes here.";
    });
  }

  #edit(edit: (game: _Game, cell: number) => void): void {
    const cell = this.selected.value;
    if (this.session.status.value.solved) return;
    if (cell === null) this.refusal.value = "Choose a cell first.";
    else if (this.facts.givens[cell] !== null) this.refusal.value = "That is given, and cannot be changed.";
    else this.session.change((game) => edit(game, cell));
  }
}
