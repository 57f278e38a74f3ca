// Pastes and drops anywhere on the page.

import { type Input, openInput } from "./tools.ts";

function inField({ target }: Event): boolean {
  const fields = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return target instanceof HTMLElement && (target.matches(fields) || target.isContentEditable);
}

function take(event: Event, input: Input | undefined): void {
  if (!input || event.defaultPrevented) return;
  event.preventDefault();
  openInput(input);
}

function textOf(data: DataTransfer | null): string | undefined {
  const text = data?.getData("text/plain");
  return text?.trim() ? text : undefined;
}

export function filesOf(list: FileList | null | undefined): File[] | undefined {
  return list?.length ? [...list] : undefined;
}

/** Listens until the function that it returns is called. */
export function watchArrivals(): () => void {
  const listening = new AbortController();
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, { signal: listening.signal });
  const invite = (shown: boolean): boolean => document.body.classList.toggle("drop-invited", shown);

  // The page's own links can be dragged, and letting go of one is not a request to read it.
  let ownDrag = false;
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const wanted = (event: DragEvent): boolean => hasFiles(event) || !(ownDrag || inField(event));

  on("paste", (event) => {
    // A spreadsheet copies a picture of its cells along with their text.
    if (!inField(event)) take(event, textOf(event.clipboardData) ?? filesOf(event.clipboardData?.files));
  });
  on("dragstart", () => (ownDrag = true));
  on("dragend", () => (ownDrag = false));
  on("dragover", (event) => {
    if (invite(wanted(event))) event.preventDefault();
  });
  on("dragleave", () => invite(false));
  on("drop", (event) => {
    invite(false);
    if (wanted(event)) take(event, filesOf(event.dataTransfer?.files) ?? textOf(event.dataTransfer));
  });
  return () => listening.abort();
}
