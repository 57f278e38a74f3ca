import type { JSX } from "preact";
import { facts } from "../app/route.ts";
import { Board } from "../board/Board.tsx";
import { sceneOf } from "../board/scene.ts";

export function SolveView(): JSX.Element {
  return <Board label="Initial state" scene={sceneOf(facts.value)} />;
}
