import type { Grading } from "gridlab";
import type { PuzzleFacts } from "gridlab/shell";
import type { JSX } from "preact";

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

export function Help({ facts, grading }: { facts: PuzzleFacts; grading: Grading | undefined }): JSX.Element {
  return (
    <div class="stack">
      <p>{facts.rules}</p>
      {facts.sums && <p>The small figure under a sum is what its column still needs.</p>}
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
