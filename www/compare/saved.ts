import { _experimentFileEnd, _experimentIn } from "gridlab";

/** The payload of the experiment that a file holds, if it is one. An export can be far too long to read whole. */
export async function experimentIn(file: Blob): Promise<string | undefined> {
  if (!(await file.slice(0, 100).text()).includes("{")) return undefined;
  const end = _experimentFileEnd();
  const ends = new Blob([file.slice(0, end), file.slice(Math.max(end, file.size - end))]);
  return _experimentIn(new Uint8Array(await ends.arrayBuffer()));
}
