import type { JSX } from "preact";
import { keepFocus } from "../../board/Board.tsx";
import { selected, sketch } from "./draft.ts";
import { backspace, isSum, typeBlank, typeDigit } from "./typing.ts";

export function Keypad(): JSX.Element {
  const key = (text: string | number, action: () => void): JSX.Element => (
    // Pressing a key leaves the focus on the board, and the keyboard has keys of its own.
    <button
      type="button"
      class={typeof text === "number" ? "digit" : undefined}
      tabIndex={-1}
      onMouseDown={keepFocus}
      onClick={action}
    >
      {text}
    </button>
  );
  return (
    <fieldset class="editor-keypad" aria-label="Keypad">
      {sketch.value.digits.map((digit) => key(digit, () => typeDigit(digit)))}
      {key(isSum(selected.value) ? "Next" : "Blank", typeBlank)}
      {key("Erase", backspace)}
    </fieldset>
  );
}
