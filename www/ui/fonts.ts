import "./fonts.css";
import { signal } from "@preact/signals";

/** `--sans`, for canvases and charts. A saved chart has only the stand-ins, which are no wider than Inter. */
export const SANS = "Inter, Helvetica, Arial, Roboto, sans-serif";

/** Text follows a font that arrives late, but a canvas must be painted again. */
export const hasSans = signal(false);
document.fonts.load("1em Inter").then(
  () => {
    hasSans.value = true;
  },
  // The stand-ins will do.
  () => {},
);
