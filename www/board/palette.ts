import { signal } from "@preact/signals";

export const LIGHT = {
  cell: "#ffffff",
  line: "#c9c7c0",
  heavyLine: "#2a2e37",
  given: "#1c1f26",
  filled: "#2456c4",
  small: "#4d535f",
  sumCell: "#ebe8df",
  accent: "#2456c4",
  clash: "#b3261e",
  heat: "#f08a24",
  related: "#f0f2f7",
  same: "#d5e1fa",
  lit: "#fdf0c2",
  focus: "#c3d5fb",
  bad: "#fbdcd8",
  good: "#d6efdd",
};

export type Palette = typeof LIGHT;

/** A printed board is small, and its thin lines would fade away. */
export const PAPER: Palette = { ...LIGHT, line: "#5f636b", heavyLine: "#000000" };

export const DARK: Palette = {
  cell: "#1d2027",
  line: "#3d434f",
  heavyLine: "#aeb3be",
  given: "#f3f2ee",
  filled: "#8fb2ff",
  small: "#b9bec9",
  sumCell: "#2e333d",
  accent: "#8fb2ff",
  clash: "#ff9c92",
  heat: "#c2620a",
  related: "#282d38",
  same: "#2b3b60",
  lit: "#483f1d",
  focus: "#30487c",
  bad: "#532729",
  good: "#1f402d",
};

/** How a value that names a colour is drawn. Its initials go with it, so that nothing rests on the colour. */
export interface Swatch {
  initials: string;
  colour: string;
}

/** All are light enough for dark writing. */
const SWATCHES = new Map<string, Swatch>(
  Object.entries({
    red: { initials: "R", colour: "#f2796b" },
    green: { initials: "G", colour: "#8fd694" },
    blue: { initials: "B", colour: "#7db1f5" },
    yellow: { initials: "Y", colour: "#f7dd6b" },
    purple: { initials: "P", colour: "#bd9af0" },
    orange: { initials: "O", colour: "#f9ac5c" },
    cyan: { initials: "C", colour: "#7fe0e6" },
    pink: { initials: "Pk", colour: "#f9b8d9" },
    brown: { initials: "Br", colour: "#c29a78" },
    grey: { initials: "Gy", colour: "#bcbfc6" },
    olive: { initials: "Ol", colour: "#b5b85c" },
    navy: { initials: "N", colour: "#8590cf" },
  }),
);

export const ON_SWATCH = "#14161b";

export function swatchOf(label: string): Swatch | undefined {
  return SWATCHES.get(label.toLowerCase());
}

const darkScheme = matchMedia("screen and (prefers-color-scheme: dark)");

/** Follows the system. */
export const isDark = signal(darkScheme.matches);
darkScheme.addEventListener("change", () => {
  isDark.value = darkScheme.matches;
});
