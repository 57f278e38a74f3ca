import type { JSX } from "preact";
import { puzzle } from "../app/route.ts";
import { PuzzleDialogs } from "./PuzzleDialogs.tsx";
import { openEditor, openExport, openGenerator, openInput } from "./tools.ts";

/** The buttons that make, open, edit and export a problem, and their dialogs. */
export function PuzzleTools(): JSX.Element {
  const tools = {
    New: openGenerator,
    Open: () => openInput(),
    Edit: () => openEditor(puzzle.value),
    Export: openExport,
  };
  return (
    <>
      {Object.entries(tools).map(([name, open]) => (
        <button key={name} type="button" onClick={open}>
          {name}
        </button>
      ))}
      <PuzzleDialogs />
    </>
  );
}
