// Cuts a font down to what a first visit shows, which more than halves it. www/ui/fonts.css asks for
// that with `url("basic:FILE")`, and has the whole font for any other character.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "esbuild";
import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, place) => 32 + place));
/** The `unicode-range` of those faces. */
const CHARACTERS = `${ASCII}\u00a0µ·×–’“”…`;
const CUT = { targetFormat: "woff2", keepFeatures: ["kern", "tnum"], noHinting: true } as const;

export const basicFonts: Plugin = {
  name: "basic-fonts",
  setup(build) {
    build.onResolve({ filter: /^basic:/ }, ({ path }) => ({
      namespace: "basic",
      path: `basic-${basename(path)}`,
      pluginData: path.replace("basic:", "node_modules/"),
    }));
    build.onLoad({ namespace: "basic", filter: /./ }, async ({ pluginData: file }) => {
      const weights = file.includes("-wght-") && { variationAxes: { wght: { min: 400, max: 700 } } };
      return {
        loader: "file",
        contents: await subsetFont(readFileSync(file), CHARACTERS, { ...CUT, ...weights }),
      };
    });
  },
};
