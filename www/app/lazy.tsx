import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { loadCore } from "../core/load.ts";
import { showProblem } from "./notices.ts";

/** A component whose code is fetched when it is first shown, and with it the core if it calls that. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { callsCore = true, onFailure = (): void => {} } = {},
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return (props) => {
    useEffect(() => {
      Promise.all([load(), callsCore && loadCore()]).then(
        ([component]) => (loaded.value = component),
        () => {
          showProblem("This part of Gridlab could not be fetched. Check the connection, then reload.");
          onFailure();
        },
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
