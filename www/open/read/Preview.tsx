import { _facts } from "gridlab/shell";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { sceneOf } from "../../board/scene.ts";
import { Alert } from "../../ui/Field.tsx";
import { thousands } from "../../ui/text.ts";
import { CLASH, marked } from "../marks.ts";
import { adopt, openEditor } from "../tools.ts";
import { useSolutions, Verdict } from "../Verdict.tsx";
import type { Collection } from "./Collection.ts";

/** The chosen puzzle of a reading, before it replaces anything. It is `stale` while newer text is read. */
export function Preview({ collection, stale }: { collection: Collection; stale: boolean }): JSX.Element {
  const index = collection.chosen.value;
  const { puzzle, title, line } = collection.entry(index);
  const { defect, description, scene } = useMemo(() => {
    const facts = _facts(puzzle);
    const plain = sceneOf(facts);
    return {
      ...facts,
      scene: facts.defect ? marked({ ...plain, coordinates: true }, [facts.defect], CLASH) : plain,
    };
  }, [puzzle]);
  const answer = useSolutions(puzzle, Boolean(defect));
  const flawed = answer.value === "none" || answer.value === "multiple";
  return (
    <section class="stack read-preview" aria-label="Preview">
      <div class="puzzle-heading">
        <div>
          {(title || collection.isList) && <h3>{title || `Puzzle ${thousands(index + 1)}`}</h3>}
          <p class="note">
            {description}
            {collection.isList && `, on line ${thousands(line)}`}
          </p>
        </div>
        <Verdict answer={answer} />
      </div>
      <Alert message={defect?.message ?? ""} />
      <Board scene={scene} label="Preview" />
      <div class="row dialog-actions">
        {!defect && (
          <button type="button" class="primary" disabled={stale} onClick={() => adopt(puzzle, title)}>
            Use this puzzle
          </button>
        )}
        <button
          type="button"
          class={defect ? "primary" : undefined}
          disabled={stale}
          onClick={() => openEditor(puzzle, title)}
        >
          {defect ? "Mend it in the editor" : flawed ? "Explain why" : "Edit it first"}
        </button>
      </div>
    </section>
  );
}
