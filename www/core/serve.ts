import { expose } from "comlink";
import init from "gridlab";

async function start(core: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: core });
}

export type Startable = { start: typeof start };

/** Called by a worker's script, to offer `api` to its `CoreWorker`. */
export function serve(api: object): void {
  expose({ ...api, start });
}
