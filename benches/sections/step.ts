// The Step view on long searches: its memory, and how soon the page answers.

import type { Page } from "@playwright/test";
import type { Bench, Section } from "../bench.ts";
import { count, duration, quantile, table } from "../report.ts";

const PUZZLE = "6.157...3..97..21........0...1.9.07.354.6..5.0....:21,26,21,21,29,10,28,26,21,22";
/** The last step of `bt` under `binary`. Under `alldiff` it goes on far longer. */
const STEPS = 115_355_364;
const JUMPS = 40;
const PLAY_MS = 3000;

/** The core's memory once it has run to a link's step. A wasm memory never shrinks. */
async function coreMemory(bench: Bench, link: string): Promise<{ bytes: number; assignments: number }> {
  const page = await bench.module();
  const measured = await page.evaluate(
    async ({ puzzle, link }) => {
      const session = new gridlab._StepSession(puzzle, link);
      session.advance(Number.POSITIVE_INFINITY);
      const assignments = session.frame().lanes[0]?.picture.state.assignments ?? 0;
      return { bytes: (await gridlab.default()).memory.buffer.byteLength, assignments };
    },
    { puzzle: PUZZLE, link },
  );
  await page.close();
  return measured;
}

/** The time from a move of the timeline, or from Back, until the page shows that step. */
function answerMs(page: Page, step: number, by: "timeline" | "back"): Promise<number> {
  return page.evaluate(
    ({ step, by }) =>
      new Promise<number>((resolve) => {
        const sentence = document.querySelector(".step-sentence") as HTMLElement;
        const timeline = document.querySelector("[type=range]") as HTMLInputElement;
        const began = performance.now();
        new MutationObserver((_, observer) => {
          if (!sentence.textContent?.startsWith(`Step ${step.toLocaleString("en")}.`)) return;
          observer.disconnect();
          resolve(performance.now() - began);
        }).observe(sentence, { subtree: true, childList: true, characterData: true });
        if (by === "back") {
          dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
        } else {
          timeline.valueAsNumber = step;
          for (const type of ["input", "change"]) timeline.dispatchEvent(new Event(type));
        }
      }),
    { step, by },
  );
}

/** How often a second the board and the tree are redrawn while it plays a million steps a second. */
async function redrawRate(page: Page): Promise<number> {
  await answerMs(page, 0, "timeline");
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByLabel("Speed").selectOption("1000000");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  return page.locator(".step-number").evaluate(async (number, ms) => {
    let redraws = 0;
    new MutationObserver(() => redraws++).observe(number, { subtree: true, characterData: true });
    await new Promise((resolve) => setTimeout(resolve, ms));
    return (1000 * redraws) / ms;
  }, PLAY_MS);
}

async function measure(bench: Bench, model: string, steps: number): Promise<string[]> {
  const link = `#p=${PUZZLE}&view=step&algorithm=bt&model=${model}&step=${steps}`;
  const { bytes, assignments } = await coreMemory(bench, link);
  const page = await bench.browser.newPage({ viewport: { width: 1280, height: 800 } });
  const began = performance.now();
  await page.goto(bench.site.url + link);
  await page.locator(".step-sentence", { hasText: `Step ${count(steps)}.` }).waitFor({ timeout: 300_000 });
  const openMs = performance.now() - began;

  const [jumps, backs]: [number[], number[]] = [[], []];
  for (let jump = 1; jump <= JUMPS; jump++) {
    // The golden ratio spreads the jumps evenly, each far from the one before.
    const step = Math.floor(steps * ((jump * 0.618034) % 1));
    jumps.push(await answerMs(page, step, "timeline"));
    backs.push(await answerMs(page, step - 1, "back"));
  }
  const rate = await redrawRate(page);
  await page.close();
  const spread = (times: number[]) => `${duration(quantile(times, 0.5))} (${duration(quantile(times, 1))})`;
  const memory = `${(bytes / 1e6).toFixed(1)} MB`;
  const size = [count(steps), count(assignments)];
  return [`\`${model}\``, ...size, duration(openMs), memory, spread(backs), spread(jumps), rate.toFixed(0)];
}

export default {
  title: "Stepping through `bt` on `tenner-5-rows-a`",
  async run(bench) {
    const rows = [await measure(bench, "binary", STEPS), await measure(bench, "alldiff", 10 * STEPS)];
    const times = ["Back, median (worst)", "Jump, median (worst)", "Redraws a second, playing"];
    return table(["Model", "Steps", "Assignments", "Opening the link", "Core's memory", ...times], rows);
  },
} satisfies Section;
