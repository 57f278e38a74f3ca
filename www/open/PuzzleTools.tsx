import "./open.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lazy } from "../app/lazy.tsx";
import { puzzle } from "../app/route.ts";
import { watchArrivals } from "./arrivals.ts";
import { openEditor, openInput, tool } from "./tools.ts";

// A dialog that could not be fetched counts as closed, so that its button tries again.
const closing = {
  onFailure(): void {
    tool.value = undefined;
  },
};
const OpenDialog = lazy(async () => (await import("./read/OpenDialog.tsx")).OpenDialog, closing);
const EditDialog = lazy(async () => (await import("./edit/EditDialog.tsx")).EditDialog, closing);
const ExportDialog = lazy(async () => (await import("./ExportDialog.tsx")).ExportDialog, closing);

/** The buttons that open, edit and export a puzzle, and their dialogs. */
export function PuzzleTools(): JSX.Element {
  useLayoutEffect(watchArrivals, []);
  const shown = tool.value;
  return (
    <>
      <button type="button" title="Paste a puzzle, or open a file" onClick={() => openInput()}>
        Open
      </button>
      <button
        type="button"
        title="Type in, change or explain a puzzle"
        onClick={() => openEditor(puzzle.value)}
      >
        Edit
      </button>
      <button
        type="button"
        title="Save as text or as a picture"
        onClick={() => (tool.value = { name: "export" })}
      >
        Export
      </button>
      {shown?.name === "open" && <OpenDialog request={shown} />}
      {shown?.name === "edit" && <EditDialog key={shown.puzzle} puzzle={shown.puzzle} title={shown.title} />}
      {shown?.name === "export" && <ExportDialog />}
    </>
  );
}
