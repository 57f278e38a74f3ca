import type { JSX } from "preact";
import { Menu, MenuItem } from "../ui/Menu.tsx";
import { EXPORTS, saveExport } from "./files.ts";
import type { Session } from "./session.ts";

/** The ways to take the results away. */
export function HandIn({
  session,
  onReport,
}: {
  session: Session;
  onReport: () => void;
}): JSX.Element | null {
  if (session.isRunning.value || !session.hasRuns) return null;
  return (
    <>
      <Menu label="Save as">
        {EXPORTS.map((each) => (
          <MenuItem key={each.format} onClick={() => saveExport(session, each)}>
            {each.title}
          </MenuItem>
        ))}
      </Menu>
      <button type="button" class="primary" onClick={onReport}>
        Report to print
      </button>
    </>
  );
}
