import type { Worksheet } from "gridlab";
import type { JSX } from "preact";
import { facts } from "../app/route.ts";
import { labelOf } from "../board/names.ts";
import { SelectField } from "../ui/Field.tsx";
import { Fold } from "../ui/Fold.tsx";
import { counted, thousands } from "../ui/text.ts";

const MOST_REASONS = 500;
const FEW_REASONS = 8;

interface ChoiceProps {
  sheet: Worksheet;
  selected: number;
  onSelect: (variable: number) => void;
  onAssign: (value: number) => void;
}

export function NextAssignment({ sheet, selected, onSelect, onAssign }: ChoiceProps): JSX.Element {
  const problem = facts.value;
  const open = sheet.variables.flatMap(({ value = null, left }, variable) => {
    const text = `${problem.names[variable]}: ${counted(left.length, "value")}`;
    return value === null
      ? [[String(variable), variable === sheet.fewest ? `${text} (MRV)` : text] as const]
      : [];
  });
  return (
    <div class="row check-ask check-next">
      <SelectField
        label={`Next ${problem.variableNoun}`}
        value={String(selected)}
        options={open}
        onChange={(variable) => onSelect(Number(variable))}
      />
      {sheet.variables[selected]?.left.map((value, place) => (
        <button
          // By place, so that the focus stays on a button when the next variable comes up.
          key={place}
          type="button"
          aria-label={`Assign ${problem.names[selected]} = ${labelOf(problem, selected, value)}`}
          onClick={() => onAssign(value)}
        >
          {labelOf(problem, selected, value)}
        </button>
      ))}
    </div>
  );
}

export function Reasons({ reasons }: Pick<Worksheet, "reasons">): JSX.Element | null {
  if (reasons.length === 0) return null;
  return (
    <Fold title={`Why: ${counted(reasons.length, "revision")}`} open={reasons.length <= FEW_REASONS}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it */}
      <ol class="check-reasons" tabIndex={0} aria-label="Reasons">
        {reasons.slice(0, MOST_REASONS).map((reason, place) => (
          <li key={place}>{reason}</li>
        ))}
      </ol>
      {reasons.length > MOST_REASONS && (
        <p class="note">And {thousands(reasons.length - MOST_REASONS)} more.</p>
      )}
    </Fold>
  );
}
