import type { StepPicture } from "gridlab";
import type { PuzzleFacts } from "gridlab/shell";
import { type CellLook, type Scene, sceneOf } from "../board/scene.ts";
import { counted } from "../ui/text.ts";

/** How the step marks a cell: its part in the constraint at work, or being the step's own cell. */
function roleOf({ state, causes }: StepPicture, cell: number): CellLook {
  const { kind, constraint } = state;
  if (cell === state.cell) {
    if (kind === "dead-end") return { fill: "bad", frame: "bad", says: "dead end" };
    const ringed = state.passed && state.value !== null ? [state.value] : [];
    return { fill: "focus", frame: "solid", ringed, says: "current cell" };
  }
  if (causes.includes(cell)) return { fill: "lit", frame: "dashed", says: "a cause of the removal" };
  if (!constraint?.cells.includes(cell)) return {};
  const isPair = constraint.cells.length === 2 && causes.length === 0;
  return { fill: "lit", says: "in the constraint at work", ...(isPair && { frame: "dashed" }) };
}

export function stepScene(facts: PuzzleFacts, picture: StepPicture, heatMap: boolean): Scene {
  const { state, candidates, struck, heat } = picture;
  const hottest = Math.max(1, ...heat);
  const scene = sceneOf(facts);
  const cells = scene.cells.map((given, cell): CellLook => {
    const look: CellLook = {
      ...given,
      digit: state.values[cell],
      candidates: candidates[cell],
      struck: struck[cell],
      ...(state.kind === "solved" && !given.given && !heatMap && { fill: "good" }),
      ...roleOf(picture, cell),
    };
    if (!heatMap || given.given) return look;
    const times = heat[cell] ?? 0;
    const says = [look.says, `assigned ${counted(times, "time")}`].filter(Boolean).join(", ");
    // The root keeps cells with a hundredth of the effort visible.
    return { ...look, heat: Math.sqrt(times / hottest), says };
  });
  const litColumn = state.constraint?.sum == null ? undefined : state.constraint.cells[0];
  const sums = scene.sums?.map((sum, column) =>
    column === litColumn ? ({ ...sum, fill: "lit", frame: "dashed", says: "at work" } as const) : sum,
  );
  return { ...scene, cells, sums: sums ?? null, coordinates: true, candidatesName: "values" };
}
