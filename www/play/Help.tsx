import type { Grading, Kind } from "gridlab";
import type { JSX } from "preact";
import { RULES } from "../ui/glossary.ts";

const KEYS = [
  ["Arrows", "Move"],
  ["Digit", "Enter it"],
  ["Shift + digit", "Make a note"],
  ["Delete", "Erase"],
  ["N, A", "Notes, automatic notes"],
  ["Z, Y", "Undo, redo"],
  ["H, Esc", "Hint, put it away"],
  ["P", "Pause"],
];

export function Help({ kind, grading }: { kind: Kind; grading: Grading | undefined }): JSX.Element {
  return (
    <div class="stack">
      <p>{RULES[kind]}</p>
      {kind === "tenner" && <p>The small figure under a sum is what its column still needs.</p>}
      <p>
        Choose a cell, then a digit. <b>Notes</b> makes the keypad write small digits, and <b>Auto</b> keeps
        them up to date for you. <b>Hint</b> says where to look, then why, then makes the move.
      </p>
      {grading && <p>{grading.grade ? `This puzzle is ${grading.grade}. ${grading.text}` : grading.text}</p>}
      <table aria-label="Keys">
        <tbody>
          {KEYS.map(([keys, meaning]) => (
            <tr key={keys}>
              <th scope="row">{keys}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
