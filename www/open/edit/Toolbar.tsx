import type { Kind } from "gridlab";
import type { JSX } from "preact";
import { keepFocus } from "../../board/Board.tsx";
import { change, draft, redo, sketch, switchKind, undo } from "./draft.ts";
import { cleared, withRows } from "./sketch.ts";

/** The size of the board, and its history. */
export function Toolbar({ focusBoard }: { focusBoard: () => void }): JSX.Element {
  const board = sketch.value;
  const { past, future } = draft.value;
  // A button that became `disabled` would drop the focus.
  const action = (name: string, possible: boolean, run: () => void): JSX.Element => (
    <button type="button" aria-disabled={!possible} onMouseDown={keepFocus} onClick={run}>
      {name}
    </button>
  );
  function clear(): void {
    focusBoard();
    change(cleared(board), 0);
  }
  return (
    <div class="editor-toolbar">
      <select
        aria-label="Kind"
        value={board.kind}
        onChange={(event) => switchKind(event.currentTarget.value as Kind)}
      >
        <option value="tenner">Tenner</option>
        <option value="sudoku">Sudoku</option>
      </select>
      {board.rowChoices.length > 1 && (
        <select
          aria-label="Rows"
          value={board.rows}
          onChange={(event) => change(withRows(board, Number(event.currentTarget.value)), 0)}
        >
          {board.rowChoices.map((rows) => (
            <option key={rows} value={rows}>
              {rows} rows
            </option>
          ))}
        </select>
      )}
      <span />
      {action("Clear", true, clear)}
      {action("Undo", past.length > 0, undo)}
      {action("Redo", future.length > 0, redo)}
    </div>
  );
}
