import type { Setting } from "gridlab";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ALGORITHMS, AlgorithmName, MODEL_LABELS, MODELS } from "../ui/algorithms.tsx";
import { Alert, SelectField } from "../ui/Field.tsx";
import { counted } from "../ui/text.ts";
import {
  chosenSource,
  edit,
  fields,
  isListNew,
  list,
  listProblem,
  refusal,
  type Source,
  source,
  submit,
} from "./form.ts";
import { session } from "./lab.ts";

type TextSetting = Exclude<Setting, "groups" | "algorithms" | "models"> | "title";

function TextField(props: { setting: TextSetting; label: string; placeholder: string }): JSX.Element {
  const { setting, label, placeholder } = props;
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="off"
        value={fields()[setting]}
        placeholder={placeholder}
        aria-invalid={refusal.value?.setting === setting}
        onInput={(event) => edit({ [setting]: event.currentTarget.value })}
      />
    </label>
  );
}

interface ChoicesProps<Value> {
  legend: string;
  all: Value[];
  chosen: Value[];
  label: (value: Value) => ComponentChildren;
  onChange: (chosen: Value[]) => void;
}

function Choices<Value extends string>({
  legend,
  all,
  chosen,
  label,
  onChange,
}: ChoicesProps<Value>): JSX.Element {
  const toggle = (value: Value): void =>
    onChange(all.filter((each) => chosen.includes(each) !== (each === value)));
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {all.map((value) => (
        <label key={value}>
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
          {label(value)}
        </label>
      ))}
    </fieldset>
  );
}

function sources(): [Source, string][] {
  const options: [Source, string][] = [
    ["tenner", "Random Tenner Grids"],
    ["sudoku", "Random Sudokus"],
    ["current", "The current puzzle"],
    ["examples", "The six examples"],
  ];
  if (session.value) options.push(["same", "The same as below"]);
  if (list.value)
    options.push(["list", `${list.value.label} (${counted(list.value.cases.length, "puzzle")})`]);
  return options;
}

export function SettingsForm(): JSX.Element {
  const { algorithms, models } = fields();
  const chosen = chosenSource();
  const isRandom = chosen === "tenner" || chosen === "sudoku";
  const isList = chosen === "list" || chosen === "same";
  const runButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isListNew.value) return;
    isListNew.value = false;
    runButton.current?.focus({ preventScroll: true });
    runButton.current?.form?.scrollIntoView({ block: "nearest" });
  }, [isListNew.value]);
  return (
    <form
      class="stack compare-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div class="fields">
        <SelectField
          label="Puzzles"
          value={chosen}
          options={sources()}
          onChange={(next) => (source.value = next)}
        />
        {chosen === "tenner" && <TextField setting="rows" label="Rows of digits" placeholder="5" />}
        {isRandom && <TextField setting="givens" label="Givens" placeholder="automatic" />}
        {(isRandom || isList) && <TextField setting="runs" label="Runs" placeholder={isList ? "all" : "5"} />}
        {isRandom && <TextField setting="seed" label="Seed" placeholder="random" />}
      </div>
      {chosen === "list" && <Alert message={listProblem.value} />}
      {isRandom && (
        <p class="note">
          Rows and givens take a number, a list or a range, such as 3-8 or 40%, 50%, 60%. Several values give
          a table each, and a chart. A run is a puzzle, and every algorithm gets the same ones.
        </p>
      )}
      <Choices
        legend="Algorithms"
        all={ALGORITHMS}
        chosen={algorithms}
        label={(algorithm) => <AlgorithmName algorithm={algorithm} />}
        onChange={(algorithms) => edit({ algorithms })}
      />
      <Choices
        legend="Models"
        all={MODELS}
        chosen={models}
        label={(model) => MODEL_LABELS[model]}
        onChange={(models) => edit({ models })}
      />
      <div class="fields">
        <TextField setting="timeLimit" label="Time limit, seconds" placeholder="10" />
        <TextField setting="maxChecks" label="Most checks" placeholder="no limit" />
        <TextField setting="title" label="Title" placeholder="automatic" />
      </div>
      <Alert message={refusal.value?.message ?? ""} />
      <div class="row">
        <button ref={runButton} type="submit" class="primary">
          Run experiment
        </button>
      </div>
    </form>
  );
}
