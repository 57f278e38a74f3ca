import "./read.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.tsx";
import { counted } from "../../ui/text.ts";
import { closeTool, type Input } from "../tools.ts";
import { Batch } from "./Batch.tsx";
import { runExperiment } from "./compare.ts";
import { List } from "./List.tsx";
import { Preview } from "./Preview.tsx";
import { Problem, Problems } from "./Problems.tsx";
import { cancelReading, LONGEST_SHOWN, list, reading, receive, result, text, type } from "./reader.ts";

const SAMPLE = "7 . . | . . . | . . 6\n. . 3 | . . 2 | . . .\n8 . 1 | 3 4 . | 9 . .\n…";

/** A short file's text, for the text box. The reader has decoders of its own. */
async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 2) / lines.length) * box.scrollHeight;
}

/** A long paste goes round the text box, which would freeze on it. */
function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  const input = pasted.length > LONGEST_SHOWN ? pasted : pasted ? undefined : event.clipboardData?.files[0];
  if (!input) return;
  event.preventDefault();
  receive(input);
}

function onInput({
  currentTarget: box,
  inputType,
}: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
  type(box.value);
  // A paste leaves the box scrolled to the end of its last line.
  if (inputType === "insertFromPaste") requestAnimationFrame(() => (box.scrollLeft = 0));
}

function onPick({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
  const file = picker.files?.[0];
  if (file) receive(file);
  // The same file can then be picked again, once it is mended.
  picker.value = "";
}

export function OpenDialog({ request }: { request: { input?: Input } }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (request.input !== undefined) receive(request.input);
  }, [request]);
  useEffect(() => {
    // On a phone the keyboard would cover what was read.
    if ((result.value || reading.value) && matchMedia("(pointer: coarse)").matches) return;
    box.current?.focus();
    box.current?.select();
  }, []);

  const shown = result.value;
  const collection = shown && "collection" in shown ? shown.collection : undefined;
  const file = shown?.file;
  const showLine =
    file && file.size > LONGEST_SHOWN
      ? undefined
      : async (line: number): Promise<void> => {
          if (file) type(await textOf(file));
          if (!box.current) return;
          box.current.value = text.value;
          selectLine(box.current, line);
        };

  return (
    <Dialog title="Open a puzzle" wide onClose={() => closeTool("open")}>
      <div class={`puzzle-reader${collection?.isList ? " of-list" : ""}`}>
        <div class="stack read-source">
          <label class="field">
            Paste one puzzle or many
            <textarea
              ref={box}
              wrap={text.value.trim().includes("\n") ? "off" : "soft"}
              spellcheck={false}
              autocapitalize="off"
              placeholder={file ? "" : SAMPLE}
              value={text.value}
              onInput={onInput}
              onPaste={onPaste}
            />
          </label>
          <div class="row">
            <button type="button" onClick={() => picker.current?.click()}>
              Choose a file
            </button>
            <input ref={picker} type="file" hidden onChange={onPick} />
            {list.value && list.value.collection !== collection ? (
              <button
                type="button"
                class="quiet"
                onClick={() => {
                  cancelReading();
                  result.value = list.value;
                }}
              >
                Return to the list of {counted(list.value.collection.size, "puzzle")}
              </button>
            ) : (
              <span class="note drop-hint">or drop one anywhere on the page</span>
            )}
          </div>
          <p role="status" class="read-summary">
            {file && collection && <strong>{collection.name}: </strong>}
            {collection
              ? collection.contents.summary
              : !shown && reading.value && `${reading.value} is being read…`}
          </p>
          {shown && "refusal" in shown && (
            <p role="alert" class="alert">
              {file && `${shown.name} was not opened. `}
              <Problem {...shown.refusal} showLine={showLine} />
            </p>
          )}
          {shown && "experiment" in shown && (
            <div class="row">
              <p>{shown.name} is a saved experiment.</p>
              <button type="button" class="primary" onClick={() => runExperiment(shown.experiment)}>
                Run the experiment
              </button>
            </div>
          )}
          {collection && <Problems key={collection} contents={collection.contents} showLine={showLine} />}
          {collection?.isList && <Batch collection={collection} />}
          {collection?.isList && <List key={collection.contents} collection={collection} />}
        </div>
        {collection ? (
          <Preview collection={collection} stale={reading.value !== ""} />
        ) : (
          <div class="read-help note">
            <p>What is read shows here first. Your present puzzle stays until you replace it.</p>
            <p>
              Gridlab reads one-line forms, text grids, spreadsheet cells and CSV, Python, Java and JSON
              arrays, Markdown and LaTeX tables, .sdk, .ss, .sdm and OpenSudoku files, and links. A Tenner
              Grid ends with its row of sums.
            </p>
          </div>
        )}
      </div>
    </Dialog>
  );
}
