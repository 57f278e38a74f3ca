import type { Remote } from "comlink";
import type { JSX } from "preact";
import { puzzle } from "../../app/route.ts";
import { useAnswer } from "../../core/useAnswer.ts";
import { Alert } from "../../ui/Field.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { kept } from "../state.ts";
import { Snippet } from "../Tool.tsx";
import type { LogApi } from "./api.ts";

const chosen = kept("language");

/** Once a log is there the lines fold away, so that on a phone the board follows the verdict. */
export function PrintLines({ isFolded }: { isFolded: boolean }): JSX.Element {
  const { value, error = "" } = useAnswer("check", puzzle.value, (api: Remote<LogApi>, text) =>
    api.logGuide(text),
  );
  const languages = value?.languages ?? [];
  const shown = languages.find(({ language }) => language === chosen.value) ?? languages[0];
  return (
    <Fold key={isFolded} class="log-guide" title="Three lines to add to your solver" open={!isFolded}>
      <div class="row">
        {languages.map((lines) => (
          <button
            key={lines.language}
            type="button"
            aria-pressed={lines === shown}
            onClick={() => (chosen.value = lines.language)}
          >
            {lines.language}
          </button>
        ))}
      </div>
      <Alert message={error} />
      {shown && <Snippet label="Print lines" text={shown.code} />}
      <p class="note">Your other prints can stay. Any order of variables and values will do.</p>
    </Fold>
  );
}
