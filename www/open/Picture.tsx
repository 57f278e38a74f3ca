import { _facts } from "gridlab/shell";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { sceneOf } from "../board/scene.ts";
import { CLASH, marked } from "./marks.ts";
import { quickFacts } from "./quickFacts.ts";

interface Props {
  problem: string;
  label: string;
  /** A grid's rows and columns are numbered. They are anyway if it breaks a rule, whose words name cells. */
  numbered?: boolean;
}

/** A problem that is not yet the present one, with any rule that it breaks marked. A long one waits to be asked for. */
export function Picture({ problem, label, numbered }: Props): JSX.Element {
  const [asked, setAsked] = useState("");
  const isAsked = asked === problem;
  const scene = useMemo(() => {
    const facts = isAsked ? _facts(problem) : quickFacts(problem);
    if (!facts) return undefined;
    const { defect } = facts;
    const plain = { ...sceneOf(facts), coordinates: numbered || Boolean(defect) };
    return defect ? marked(plain, [defect], CLASH) : plain;
  }, [problem, isAsked, numbered]);
  if (scene) return <Board scene={scene} label={label} />;
  return (
    <div class="picture-withheld">
      <p class="note">A problem of this size takes a while to draw.</p>
      <button type="button" onClick={() => setAsked(problem)}>
        Draw it
      </button>
    </div>
  );
}
