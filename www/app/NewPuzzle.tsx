import { signal, useSignal } from "@preact/signals";
import type { GenerateOptions, Grade, Kind } from "gridlab";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Cancelled, CoreWorker } from "../core/client.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Alert, NumberField, SelectField } from "../ui/Field.tsx";
import { messageOf, wholeNumber } from "../ui/text.ts";
import { showRemark, showToast } from "./notices.ts";
import { navigate } from "./route.ts";
import type { GeneratorApi } from "./worker.ts";

const KINDS = [
  ["tenner", "Tenner Grid"],
  ["sudoku", "Sudoku"],
] as const;

const DIFFICULTIES = [
  ["", "any"],
  ["easy", "easy"],
  ["medium", "medium"],
  ["hard", "hard"],
  ["expert", "expert"],
] as const;

const LARGEST_32_BITS = 2 ** 32 - 1;

const generator = new CoreWorker<GeneratorApi>("app");

// Outside the dialog, so that it opens as it was left.
const form = signal({
  kind: "tenner" as Kind,
  rows: "5",
  difficulty: "" as Grade | "",
  givens: "",
  seed: "",
});

function change(changes: Partial<typeof form.value>): void {
  form.value = { ...form.value, ...changes };
}

function optionsOf({ kind, rows, difficulty, seed }: typeof form.value): GenerateOptions {
  return {
    kind,
    rows: kind === "tenner" ? wholeNumber(rows, "The number of rows", LARGEST_32_BITS) : null,
    difficulty: difficulty || null,
    seed: wholeNumber(seed, "The seed", LARGEST_32_BITS),
  };
}

export function NewPuzzle({ onClose }: { onClose: () => void }): JSX.Element {
  const error = useSignal("");
  const working = useSignal(false);
  useEffect(() => () => generator.terminate(), []);

  async function generate(event: Event): Promise<void> {
    event.preventDefault();
    working.value = true;
    try {
      const options = optionsOf(form.value);
      const givens = options.difficulty ? "" : form.value.givens;
      const { puzzle, seed, note } = await generator.call((api) => api.generate(options, givens));
      navigate({ puzzle });
      if (note) showRemark(`Generated from seed ${seed}. ${note}`);
      else showToast(`Generated from seed ${seed}`);
      onClose();
    } catch (cause) {
      if (!(cause instanceof Cancelled)) error.value = messageOf(cause);
    }
    working.value = false;
  }

  const { kind, rows, difficulty, givens, seed } = form.value;
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <form class="stack" onSubmit={generate}>
        <div class="fields">
          <SelectField label="Kind" value={kind} options={KINDS} onChange={(kind) => change({ kind })} />
          {kind === "tenner" && (
            <NumberField label="Rows (2 to 12)" value={rows} onChange={(rows) => change({ rows })} />
          )}
          <SelectField
            label="Difficulty"
            value={difficulty}
            options={DIFFICULTIES}
            onChange={(difficulty) => change({ difficulty })}
          />
          {!difficulty && (
            <NumberField
              label="Givens"
              signs
              placeholder="usual"
              value={givens}
              onChange={(givens) => change({ givens })}
            />
          )}
          <NumberField label="Seed" placeholder="random" value={seed} onChange={(seed) => change({ seed })} />
        </div>
        <p class="note">
          {kind === "tenner" && "The row of sums does not count as a row. "}
          {!difficulty && "Givens are a number or a share, such as 50%; 0 means as few as possible. "}
          One seed always gives the same puzzle.
        </p>
        <Alert message={error.value} />
        <button type="submit" class="primary" disabled={working.value}>
          Generate
        </button>
      </form>
    </Dialog>
  );
}
