import type { Algorithm, Model } from "gridlab";
import { _algorithmLabel } from "gridlab/shell";
import type { JSX } from "preact";
import { SelectField } from "./Field.tsx";

export { _algorithmLabel as algorithmLabel };

/** One colour each, everywhere. They stand out on light and dark paper alike. */
export const ALGORITHM_COLOURS: Record<Algorithm, string> = {
  bt: "#d9541e",
  "bt-mrv": "#c08a00",
  fc: "#1a9a6c",
  "fc-mrv": "#2b8fd6",
  gac: "#8b6be0",
  "gac-mrv": "#d45c9e",
  fast: "#7d8490",
};

export const ALGORITHMS = Object.keys(ALGORITHM_COLOURS) as Algorithm[];
export const TEXTBOOK_ALGORITHMS = ALGORITHMS.filter((algorithm) => algorithm !== "fast");
export const MODEL_LABELS: Record<Model, string> = {
  binary: "binary (model 1)",
  alldiff: "alldiff (model 2)",
};
export const MODELS = Object.keys(MODEL_LABELS) as Model[];

/** An algorithm's name after a dot of its colour. */
export function AlgorithmName({ algorithm }: { algorithm: Algorithm }): JSX.Element {
  return (
    <span class="algorithm-name" style={{ "--colour": ALGORITHM_COLOURS[algorithm] }}>
      {_algorithmLabel(algorithm)}
    </span>
  );
}

interface PickerProps<Value> {
  value: Value;
  label?: string;
  onChange: (value: Value) => void;
}

export function AlgorithmField(props: PickerProps<Algorithm> & { choices?: Algorithm[] }): JSX.Element {
  const { choices = ALGORITHMS, label = "Algorithm", value, onChange } = props;
  const options = choices.map((algorithm) => [algorithm, _algorithmLabel(algorithm)] as const);
  return <SelectField label={label} value={value} options={options} onChange={onChange} />;
}

export function ModelField({ label = "Model", value, onChange }: PickerProps<Model>): JSX.Element {
  const options = MODELS.map((model) => [model, MODEL_LABELS[model]] as const);
  return <SelectField label={label} value={value} options={options} onChange={onChange} />;
}
