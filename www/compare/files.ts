import { download } from "../app/share.ts";
import type { Session } from "./session.ts";

export const EXPORTS = [
  { format: "csv", title: "CSV, for a spreadsheet", extension: "csv", type: "text/csv" },
  { format: "json", title: "JSON, with everything", extension: "json", type: "application/json" },
  { format: "markdown", title: "Markdown", extension: "md", type: "text/markdown" },
  { format: "latex", title: "LaTeX", extension: "tex", type: "application/x-tex" },
];

export function saveExport(session: Session, { format, extension, type }: (typeof EXPORTS)[number]): void {
  const name = session.report.peek().partial ? "gridlab-partial-results" : "gridlab-results";
  download(`${name}.${extension}`, session.export(format), type);
}

export function saveExperiment(session: Session): void {
  download("gridlab-experiment.json", session.file(), "application/json");
}
