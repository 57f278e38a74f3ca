import type { View } from "gridlab/shell";
import type { ComponentType } from "preact";
import { SolveView } from "../solve/SolveView.tsx";
import { lazy } from "./lazy.tsx";

export const VIEWS: Record<View, { title: string; Content: ComponentType }> = {
  play: {
    title: "Play",
    Content: lazy(async () => (await import("../play/PlayView.tsx")).PlayView, { callsCore: false }),
  },
  solve: { title: "Solve", Content: SolveView },
  step: { title: "Step", Content: lazy(async () => (await import("../step/StepView.tsx")).StepView) },
  compare: {
    title: "Compare",
    Content: lazy(async () => (await import("../compare/CompareView.tsx")).CompareView),
  },
  check: { title: "Check", Content: lazy(async () => (await import("../check/CheckView.tsx")).CheckView) },
  learn: { title: "Learn", Content: lazy(async () => (await import("../learn/LearnView.tsx")).LearnView) },
  exercise: {
    title: "Exercise",
    Content: lazy(async () => (await import("../exercise/ExerciseView.tsx")).ExerciseView),
  },
};

export const TABS: View[] = ["play", "solve", "step", "compare", "check", "learn"];
