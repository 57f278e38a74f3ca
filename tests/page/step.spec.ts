import { button, cellsOf, copiedLink, expect, expectAccessible, PHONE, test } from "./fixtures.ts";

const SMALL = ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17";
const LONG = "6.157...3..97..21........0...1.9.07.354.6..5.0....:21,26,21,21,29,10,28,26,21,22";
const SUDOKU = "7.......6..3..2...8.134.9..2....3.8..8.....6..4.1....2..2.816.4...2..3..1.......7";

const sentence = (page, lane = 0) => page.locator(".step-sentence").nth(lane);
const remark = (page) => page.locator(".step-remark");
const counter = (page, name, lane = 0) =>
  page
    .locator(".step-counters")
    .nth(lane)
    .locator("div", { hasText: name })
    .filter({ has: button(page, name) })
    .locator("dd");
const stepOf = async (page) =>
  Number((await sentence(page).textContent()).match(/Step ([\d,]+)/)[1].replaceAll(",", ""));
const expectStep = (page, step, lane = 0) =>
  expect(sentence(page, lane)).toContainText(`Step ${step.toLocaleString("en")}.`);

async function open(page, puzzle, rest) {
  await page.goto(`#p=${puzzle}&view=step&${rest}`);
  await expect(sentence(page)).toBeVisible();
}

async function goTo(page, text) {
  await page.getByLabel("Go to step").fill(text);
  await page.keyboard.press("Enter");
}

test("Step and Back move the board, the sentence, the pseudocode and the address", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc");
  await button(page, "Step").click();
  await expect(sentence(page)).toContainText("Revise r1c1 ≠ r1c2: r1c2 holds 6, so r1c1 loses 6.");
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(
    /values 0 1 2 3 4 5 7 8 9, removed 6, in the constraint/,
  );
  await expect(page.locator("[aria-current=step]")).toHaveText("remove y’s values that break c");
  await expect(counter(page, "Checks")).toHaveText("10");
  await expect(page).toHaveURL(/&step=1&/);
  // No press is lost, however quick.
  await button(page, "Step").evaluate((step) => [1, 2, 3, 4, 5].map(() => step.click()));
  await button(page, "Back").click();
  await expectStep(page, 5);
  const link = await copiedLink(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expectStep(page, 5);
});

test("keys choose the size of a step, and go both ways", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc");
  for (const [keys, step] of [
    ["2 ArrowRight", 109],
    ["3 PageDown", 129],
    ["ArrowRight ArrowRight ArrowLeft", 131],
    ["1 ArrowLeft", 130],
    ["2 PageUp", 125],
    ["g 1 3 8 Enter", 138],
    ["1 s ArrowRight", 142],
    ["End", 312],
    ["Home", 0],
    ["g 4 2 Enter", 42],
    ["s ArrowRight", 43],
  ]) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expectStep(page, step);
  }
  await goTo(page, "soon");
  await expect(page.getByLabel("Go to step")).toHaveJSProperty(
    "validationMessage",
    "The step must be a whole number, not “soon”.",
  );
});

test("it plays, pauses and ends with the counters of Solve; only slow steps are announced", async ({
  page,
}) => {
  await open(page, LONG, "algorithm=bt");
  await page.keyboard.press("Space");
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1);
  await expect(sentence(page)).toHaveAttribute("aria-live", "polite");
  await page.getByLabel("Speed").selectOption("1000");
  await expect(sentence(page)).toHaveAttribute("aria-live", "off");
  await expect.poll(() => stepOf(page)).toBeGreaterThan(200);
  await button(page, "Pause").click();
  await expect(sentence(page)).toHaveAttribute("aria-live", "polite");
  await page.getByLabel("Speed").selectOption("Full speed");
  await button(page, "Play").click();
  await expect(sentence(page)).toContainText("Solved");
  await expect(counter(page, "Assignments")).toHaveText("1,683,990");
  await expect(counter(page, "Checks")).toHaveText("108,619,463");
  await expect(button(page, "Play")).toBeVisible();
  expect(await cellsOf(page.getByRole("grid"))).toBe("64157089325973621408324850976119607835426235407189");
  await page.getByLabel("Timeline").fill("50000000");
  await expectStep(page, 50_000_000);
  await button(page, "Back").click();
  await expectStep(page, 49_999_999);
});

test("a jump that never ends shows its progress, and Stop leaves it there", async ({ page }) => {
  await open(page, LONG, "algorithm=bt&model=alldiff&step=9007199254740991");
  const early = await stepOf(page);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(early);
  await button(page, "Stop").click();
  await expect(button(page, "Stop")).toBeDisabled();
  await page.waitForTimeout(700);
  const reached = await stepOf(page);
  await button(page, "Back").click();
  await expectStep(page, reached - 1);
  await expect(page).toHaveURL(new RegExp(`&step=${reached - 1}&`));
});

test("links that ask for too much say so", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc&step=99999");
  await expect(remark(page)).toHaveText("Step 99,999 is past the end: the search ends at step 312.");
  await expect(sentence(page)).toContainText("Solved");
  await open(page, SMALL, "algorithm=fast");
  await expect(remark(page)).toContainText("has no steps to show");
  await expect(page.getByLabel("Algorithm")).toHaveValue("fc-mrv");
});

test("the browser's Back returns to the search and the step that were left", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc&step=20");
  await page.getByLabel("Algorithm").selectOption("gac");
  await expect(sentence(page)).toContainText("201 constraints join the queue");
  await expect(
    page.getByRole("list", { name: "Front of the queue" }).getByRole("listitem").first(),
  ).toHaveText("r1c1≠r1c2");
  await page.goBack();
  await expectStep(page, 20);
  await page.getByLabel("Examples").selectOption("sudoku-1");
  await expect(sentence(page)).toContainText("55 empty cells");
  await page.getByRole("link", { name: "Solve" }).click();
  await page.goBack();
  await button(page, "Step").click();
  await expectStep(page, 1);
});

test("a cell runs to its next change, and the heat map counts", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc&step=109");
  await page.getByRole("gridcell").first().click();
  await expect(sentence(page)).toContainText("Undo r1c1 = 1");
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toContainText("Assign r1c1 = 3");
  await page.getByLabel("Heat map").check();
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/assigned 2 times/);
});

test("the tree folds failures, marks the solution, pans, zooms and goes to a node", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc&step=312");
  const tree = page.getByRole("group", { name: "Search tree of FC" });
  await expect(tree.getByText("✓ solution")).toBeVisible();
  const transform = () => tree.locator("> g").getAttribute("transform");
  const seen = new Set([await transform()]);
  await button(page, "Zoom in").click();
  seen.add(await transform());
  await tree.hover({ position: { x: 20, y: 200 } });
  await page.mouse.down();
  await tree.hover({ position: { x: 120, y: 200 } });
  await page.mouse.up();
  seen.add(await transform());
  await button(page, "Fit").click();
  seen.add(await transform());
  expect(seen.size).toBe(4);
  await tree.getByRole("button", { name: "r1c1 = 1 failed after 11 assignments" }).locator("path").click();
  await expectStep(page, 184);
  await tree.getByRole("button", { name: "The root" }).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(sentence(page)).toContainText("Assign r1c1 = 1");
});

test("two searches keep in step, find their first difference, and race", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc");
  await button(page, "Side by side").click();
  await expect(page.getByLabel("Second algorithm")).toHaveValue("gac");
  await button(page, "First difference").click();
  await expect(remark(page)).toHaveText(
    "They first differ at assignment 1: FC tries r1c1 = 1, GAC tries r1c1 = 4.",
  );
  await button(page, "Assignment").click();
  await button(page, "Step").click();
  for (const lane of [0, 1]) await expect(counter(page, "Assignments", lane)).toHaveText("2");
  await expect(page).toHaveURL(/step=115&algorithm2=gac&model2=binary&step2=453/);
  await page.reload();
  await expectStep(page, 453, 1);
  await button(page, "Race").click();
  await expect(page.locator(".step-position")).toHaveText("Check 736 of 1,793");
  await button(page, "End").click();
  await expect(remark(page)).toHaveText("FC finished first, after 963 checks; GAC needed 1,793 checks.");
  await expect(page).toHaveURL(/pace=checks/);
});

test("each lesson opens at its step, with what to notice", async ({ page }) => {
  await open(page, SMALL, "");
  for (const [title, words] of [
    ["Thrashing in plain backtracking", "no value of r3c4 passes"],
    ["What MRV buys", "Choose r3c9"],
    ["What GAC sees that FC does not", "Revise the sum of column 7"],
    ["What all-different sees that pairs do not", "r3c1 and r3c2 use up 3 and 4"],
  ]) {
    await page.getByRole("link", { name: title, exact: true }).click();
    await expect(sentence(page, -1)).toContainText(words);
    await expect(page.locator(".step-lesson")).toContainText(title);
    await expect(page.locator(".step-code").last()).toBeInViewport({ ratio: 0.95 });
  }
  await expectAccessible(page);
});

test("with reduced motion a rushing board is redrawn only now and then", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, LONG, "algorithm=bt&model=alldiff&step=9007199254740991");
  const redraws = await sentence(page).evaluate(async (element) => {
    let count = 0;
    new MutationObserver(() => count++).observe(element, { subtree: true, characterData: true });
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return count;
  });
  expect(redraws).toBeGreaterThan(0);
  expect(redraws).toBeLessThanOrEqual(3);
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
]) {
  test(`at ${viewport.width} px all that a lecture needs is in view, and stays put`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const parts = page.locator(
      ".board, .step-sentence, .step-controls, .step-code, .step-queue, .step-counters",
    );
    const boxes = () => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    for (const [puzzle, rival] of [
      [SUDOKU, ""],
      [LONG, ""],
      [SUDOKU, "&algorithm2=fc"],
      [LONG, "&algorithm2=bt"],
    ]) {
      await open(page, puzzle, `algorithm=gac&model=alldiff${rival}&model2=${rival && "binary"}`);
      await expect(page.getByRole("grid")).toHaveCount(rival ? 2 : 1);
      await expectStep(page, 0);
      const before = await boxes();
      expect(Math.max(...before.map(({ bottom }) => bottom))).toBeLessThanOrEqual(viewport.height);
      for (const step of [22, 170, 390]) {
        await goTo(page, String(step));
        await expectStep(page, step);
        expect(await boxes()).toEqual(before);
      }
    }
  });
}

test("one search is accessible at a dead end", async ({ page }) => {
  await open(page, SMALL, "algorithm=fc&step=176");
  await page.getByText("Keys").click();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board, the sentence, Step and Back are in view together", async ({ page }) => {
    await open(page, SUDOKU, "algorithm=gac");
    await button(page, "Step").tap();
    await expectStep(page, 1);
    for (const part of [page.getByRole("grid"), sentence(page), button(page, "Step"), button(page, "Back")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const [text, bar] = [await sentence(page).boundingBox(), await button(page, "Step").boundingBox()];
    expect(text.y + text.height).toBeLessThan(bar.y);
    await expectAccessible(page);
    await button(page, "Side by side").tap();
    await expect(page.getByRole("grid")).toHaveCount(2);
    await expectAccessible(page);
  });
});

test("another page can import the Stepper", async ({ page }) => {
  await page.goto("");
  const seen = await page.evaluate(async (puzzle) => {
    const { default: init, Stepper, solve } = await import(new URL("gridlab.js", location.href).href);
    await init();
    const refusal = (act) => {
      try {
        return act();
      } catch (error) {
        return error.message;
      }
    };
    const stepper = new Stepper(puzzle, { algorithm: "fc", model: "binary" });
    return {
      steps: [stepper.state(), stepper.step(), stepper.step("dead-end"), stepper.back(), stepper.goTo(7)].map(
        ({ step }) => step,
      ),
      last: stepper.goTo(Infinity),
      whole: solve(puzzle, { algorithm: "fc" }),
      byDefault: new Stepper(puzzle).state().algorithm,
      refusals: [
        () => stepper.goTo(-1),
        () => stepper.step("mile"),
        () => new Stepper(puzzle, { algorithm: "fast" }),
      ].map(refusal),
    };
  }, SMALL);
  expect(seen.steps).toEqual([0, 1, 129, 128, 7]);
  const { assignments, checks, pruned, backtracks, solution } = seen.whole;
  expect(seen.last).toMatchObject({
    ended: true,
    kind: "solved",
    assignments,
    checks,
    pruned,
    backtracks,
    solution,
  });
  expect(seen.byDefault).toBe("fc-mrv");
  expect(seen.refusals.join("\n")).toMatch(/whole number.*\n.*mile.*\n.*no steps/);
});

test("an empty tree says why, and Tree brings it into view with the board", async ({ page }) => {
  const trees = page.locator(".step-tree svg");
  await open(page, SUDOKU, "algorithm=fc");
  await expect(trees).toContainText("Nothing is assigned yet.");
  await button(page, "Assignment").click();
  await button(page, "Step").click();
  await expect(trees).not.toContainText("Nothing is assigned yet.");
  await button(page, "Tree").click();
  for (const [puzzle, rival] of [
    [SUDOKU, ""],
    [SUDOKU, "&algorithm2=gac"],
    [LONG, "&algorithm2=gac"],
  ]) {
    await open(page, puzzle, `algorithm=fc${rival}`);
    await expect(trees).toHaveCount(rival ? 2 : 1);
    await expect(trees.last()).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByRole("grid").last()).toBeInViewport({ ratio: 0.99 });
  }
  await expectAccessible(page);
});
