import init from "gridlab";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core, fetched and compiled once for the page and all its workers. */
export function compiledCore(): Promise<WebAssembly.Module> {
  compiled ??= fetch(new URL(BUILT.wasm, import.meta.url)).then(async (response) => {
    if (!response.ok) throw new Error(`its core could not be fetched (status ${response.status})`);
    // Not compileStreaming: some static hosts send .wasm with the wrong type.
    return WebAssembly.compile(await response.arrayBuffer());
  });
  return compiled;
}

/** Makes the core's functions callable on the page's thread, which uses only those that never search. */
export async function loadCore(): Promise<void> {
  await init({ module_or_path: await compiledCore() });
}
