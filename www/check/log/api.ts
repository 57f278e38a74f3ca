// What the Check view's worker does for this tool.

import { _auditLog, _exampleLog, _logGuide, type ShownAudit } from "gridlab";

export const logApi = {
  logGuide: _logGuide,
  exampleLog: _exampleLog,
  /** A log comes as a blob, which reaches the worker without being copied on the page's thread. */
  async auditLog(problem: string, log: Blob, algorithm: string | undefined): Promise<ShownAudit> {
    return _auditLog(problem, new Uint8Array(await log.arrayBuffer()), algorithm);
  },
};
