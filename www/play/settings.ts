import { signal } from "@preact/signals";

const KEY = "gridlab.play-settings";

interface Settings {
  clashes: boolean;
  timer: boolean;
}

function stored(): Partial<Settings> {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

export const settings = signal<Settings>({
  clashes: stored().clashes !== false,
  timer: stored().timer !== false,
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes, version: 1 }));
  } catch {
    // They last until the tab closes. The game itself says that it is not being saved.
  }
}
