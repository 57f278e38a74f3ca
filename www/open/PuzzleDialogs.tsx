import "./open.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lazy } from "../app/lazy.tsx";
import { watchArrivals } from "./arrivals.ts";
import { tool } from "./tools.ts";

// A dialog that could not be fetched counts as closed, so that its button tries again.
const closing = {
  onFailure(): void {
    tool.value = undefined;
  },
};
const NewDialog = lazy(async () => (await import("./NewDialog.tsx")).NewDialog, closing);
const OpenDialog = lazy(async () => (await import("./read/OpenDialog.tsx")).OpenDialog, closing);
const GridDialog = lazy(async () => (await import("./edit/EditDialog.tsx")).EditDialog, closing);
const TextDialog = lazy(async () => (await import("./text/TextDialog.tsx")).TextDialog, closing);
const ExportDialog = lazy(async () => (await import("./ExportDialog.tsx")).ExportDialog, closing);

/** The dialog that `tools.ts` has opened, if any. Pastes and drops anywhere on the page open one too. */
export function PuzzleDialogs(): JSX.Element | null {
  useLayoutEffect(watchArrivals, []);
  const shown = tool.value;
  switch (shown?.name) {
    case "new":
      return <NewDialog />;
    case "open":
      return <OpenDialog request={shown} />;
    case "grid":
      return <GridDialog key={shown.problem} puzzle={shown.problem} title={shown.title} />;
    case "text":
      return <TextDialog key={shown.problem} problem={shown.problem} title={shown.title} />;
    case "export":
      return <ExportDialog />;
    default:
      return null;
  }
}
