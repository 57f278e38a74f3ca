import type { LessonChoice } from "gridlab";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

interface Props {
  question: string;
  choices: LessonChoice[];
  isAnswered: boolean;
  onAnswered: () => void;
}

/** A choice shows its reason when pressed. The others can still be read once the right one is found. */
export function Prediction({ question, choices, isAnswered, onAnswered }: Props): JSX.Element {
  const id = useId();
  const [tried, setTried] = useState<LessonChoice[]>([]);
  function choose(choice: LessonChoice): void {
    if (!choice.right) setTried([...tried, choice]);
    else if (!isAnswered) onAnswered();
  }
  return (
    <fieldset class="learn-prediction" aria-labelledby={id}>
      <p id={id}>
        <b>Predict.</b> {question}
      </p>
      {choices.map((choice) => {
        const isShown = choice.right ? isAnswered : tried.includes(choice);
        return (
          <div key={choice.text} class={`learn-choice ${isShown ? (choice.right ? "right" : "wrong") : ""}`}>
            <button type="button" aria-expanded={isShown} onClick={() => choose(choice)}>
              {choice.text}
            </button>
            <div aria-live="polite">
              {isShown && (
                <p>
                  <b>{choice.right ? "Right." : "No."}</b> {choice.why}
                </p>
              )}
            </div>
          </div>
        );
      })}
    </fieldset>
  );
}
