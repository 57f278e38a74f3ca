import { signal, useSignal } from "@preact/signals";
import { _writePuzzle, type Form } from "gridlab";
import type { JSX } from "preact";
import { facts } from "../app/route.ts";
import { copy, download } from "../app/share.ts";
import { Board } from "../board/Board.tsx";
import { picture } from "../board/paint.ts";
import { sceneOf } from "../board/scene.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { SelectField } from "../ui/Field.tsx";
import { closeTool, titleOf } from "./tools.ts";

type Choice = Form | "picture";

const CHOICES: Record<Choice, { name: string; extension: string; type: string }> = {
  line: { name: "One line", extension: "txt", type: "text/plain" },
  grid: { name: "Text grid", extension: "txt", type: "text/plain" },
  csv: { name: "CSV", extension: "csv", type: "text/csv" },
  python: { name: "Python", extension: "py", type: "text/x-python" },
  latex: { name: "LaTeX", extension: "tex", type: "application/x-tex" },
  markdown: { name: "Markdown", extension: "md", type: "text/markdown" },
  picture: { name: "Picture (PNG)", extension: "png", type: "image/png" },
};

const OPTIONS = Object.entries(CHOICES).map(([choice, { name }]) => [choice as Choice, name] as const);
const LONGEST_FILE_NAME = 60;

const chosen = signal<Choice>("grid");

/** The title's letters and digits, which every file system takes. */
function fileStem(title: string): string | undefined {
  const start = [...title].slice(0, LONGEST_FILE_NAME).join("");
  return start.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-");
}

function png(): Promise<Blob> {
  return new Promise((resolve, reject) =>
    picture(sceneOf(facts.value)).toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture")))),
  );
}

export function ExportDialog(): JSX.Element {
  const { puzzle, kind, description } = facts.value;
  const title = useSignal(titleOf(puzzle));
  // The page's own confirmations lie under the dialog.
  const outcome = useSignal("");
  const form = chosen.value;
  const text = form === "picture" ? undefined : _writePuzzle(puzzle, form, title.value);

  async function copyChoice(): Promise<string> {
    if (text === undefined) {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]);
      return "Copied.";
    }
    return (await copy(text)) ? "Copied." : "";
  }

  async function save(): Promise<string> {
    const { extension, type } = CHOICES[form];
    const name = `${fileStem(title.value) ?? kind}.${extension}`;
    download(name, text ?? (await png()), type);
    return `Saved as ${name}.`;
  }

  const report = (action: () => Promise<string>, failure: string) => async (): Promise<void> => {
    outcome.value = await action().catch(() => failure);
  };

  return (
    <Dialog title="Export the puzzle" onClose={() => closeTool("export")}>
      <div class="stack puzzle-export" onInput={() => (outcome.value = "")}>
        <div class="fields">
          <SelectField
            label="Form"
            value={form}
            options={OPTIONS}
            onChange={(form) => (chosen.value = form)}
          />
          <label class="field">
            {text === undefined ? "File name" : "Title"}
            <input
              type="text"
              placeholder="optional"
              maxLength={200}
              value={title.value}
              onInput={(event) => (title.value = event.currentTarget.value)}
            />
          </label>
        </div>
        {text === undefined ? (
          <Board scene={sceneOf(facts.value)} label="Picture" paper />
        ) : (
          <textarea
            aria-label="Exported text"
            readOnly
            wrap={form === "line" ? "soft" : "off"}
            rows={Math.max(text.split("\n").length, 6)}
            value={text}
          />
        )}
        <p class="note">
          {description}. {text !== undefined && "Open reads this text back as the same puzzle."}
        </p>
        <div class="row">
          <button
            type="button"
            class="primary"
            onClick={report(copyChoice, "This browser cannot copy a picture. Download it instead.")}
          >
            Copy
          </button>
          <button type="button" onClick={report(save, "This browser could not make the picture.")}>
            Download
          </button>
          <p role="status" class="note">
            {outcome.value}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
