import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAnswer } from "../../core/useAnswer.ts";
import { Alert } from "../../ui/Field.tsx";
import { thousands } from "../../ui/text.ts";
import { Picture } from "../Picture.tsx";
import { quickFacts } from "../quickFacts.ts";
import { adopt, openEditor } from "../tools.ts";
import { useSolutions, Verdict } from "../Verdict.tsx";
import type { OpenRemote } from "../worker.ts";
import type { Collection } from "./Collection.ts";

/** The chosen problem of a reading, before it replaces anything. It is `stale` while newer text is read. */
export function Preview({ collection, stale }: { collection: Collection; stale: boolean }): JSX.Element {
  const index = collection.chosen.value;
  const { problem, title, line } = collection.entry(index);
  const facts = useMemo(() => quickFacts(problem), [problem]);
  const { value: read } = useAnswer("open", facts ? null : problem, (api: OpenRemote) =>
    api.readText(problem),
  );
  const description = (facts ?? read)?.description;
  const defect = facts?.defect?.message ?? read?.defect;
  const playable = facts?.playable;
  const answer = useSolutions(problem, Boolean(defect));
  const solutions = answer.value?.solutions;
  const explainable = playable && (solutions === "none" || solutions === "multiple");
  return (
    <section class="stack read-preview" aria-label="Preview">
      <div class="puzzle-heading">
        <div>
          {(title || collection.isList) && (
            <h3>{title || `${playable ? "Puzzle" : "Problem"} ${thousands(index + 1)}`}</h3>
          )}
          <p class="note">
            {description}
            {collection.isList && `, on line ${thousands(line)}`}
          </p>
        </div>
        <Verdict answer={answer} />
      </div>
      <Alert message={defect ?? ""} />
      <Picture problem={problem} label="Preview" />
      <div class="row dialog-actions">
        {!defect && (
          <button type="button" class="primary" disabled={stale} onClick={() => adopt(problem, title)}>
            Use this {playable ? "puzzle" : "problem"}
          </button>
        )}
        <button
          type="button"
          class={defect ? "primary" : undefined}
          disabled={stale}
          onClick={() => openEditor(problem, title)}
        >
          {defect ? "Mend it in the editor" : explainable ? "Explain why" : "Edit it first"}
        </button>
      </div>
    </section>
  );
}
