import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { button, cellsOf, expect, expectAccessible, PHONE, test } from "./fixtures.ts";

const SUDOKU = "7.......6..3..2...8.134.9..2....3.8..8.....6..4.1....2..2.816.4...2..3..1.......7";
const OTHER = ".86....1.7.5..8.....2.....4..4...36...85........1............818....42...2.6.3...";
const TENNER = ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17";
const CLASHING = "11".padEnd(81, ".");
/** SUDOKU with a wrong digit that clashes with no given. */
const MISTYPED = `79${SUDOKU.slice(2)}`;
/** SUDOKU without its first given. */
const LOOSE = `.${SUDOKU.slice(1)}`;
const SAVED_FILES = "../shared/puzzles/saved-files";

const dialog = (page) => page.getByRole("dialog");
const textBox = (page) => page.getByLabel("Paste one puzzle or many");
const preview = (page) => page.getByRole("grid", { name: "Preview" });
const editor = (page) => page.getByRole("grid", { name: "Board being edited" });
const label = (page) => page.locator(".solutions-label");
const listed = (page) => page.getByRole("table", { name: "Puzzles" }).locator("tbody tr");
const gridOf = (line) =>
  line
    .match(/.{9}/g)
    .map((row) => [...row].join(" "))
    .join("\n");

async function visit(page, puzzle = TENNER) {
  await page.goto(`#p=${puzzle}&view=solve`);
  await expect(button(page, "Open")).toBeVisible();
}

async function edit(page, puzzle) {
  await visit(page, puzzle);
  await button(page, "Edit").click();
  await expect(editor(page).getByRole("gridcell").first()).toBeFocused();
}

/** A board in the one-line form, as its accessible twin tells it. */
async function lineOf(grid) {
  const cells = await cellsOf(grid);
  const sums = await grid
    .getByRole("gridcell", { name: /^Sum/ })
    .evaluateAll((sums) => sums.map((sum) => sum.ariaLabel.match(/: (\d*)/)[1]));
  return sums.length > 0 ? `${cells}:${sums}` : cells;
}

const expectBoard = (grid, line) => expect.poll(() => lineOf(grid)).toBe(line);
const expectCurrent = (page, line) => expectBoard(page.locator("main [role=grid]").first(), line);

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

async function pick(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles(file);
}

const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Counts a Sudoku's solutions up to `limit`, sharing nothing with the core. */
function countSolutions(line, limit = 2) {
  const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  const sees = (a, b) => a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || box(a) === box(b);
  const cells = [...line];
  const peers = cells.map((_, a) => [...cells.keys()].filter((b) => a !== b && sees(a, b)));
  const fits = (cell, digit) => peers[cell].every((peer) => cells[peer] !== digit);
  const search = (wanted) => {
    const [next] = [...cells.keys()]
      .filter((cell) => cells[cell] === ".")
      .map((cell) => ({ cell, digits: [..."123456789"].filter((digit) => fits(cell, digit)) }))
      .sort((a, b) => a.digits.length - b.digits.length);
    if (!next) return 1;
    let found = 0;
    for (const digit of next.digits) {
      cells[next.cell] = digit;
      if (found < wanted) found += search(wanted - found);
    }
    cells[next.cell] = ".";
    return found;
  };
  return cells.every((digit, cell) => digit === "." || fits(cell, digit)) ? search(limit) : 0;
}

test.describe("opening", () => {
  test("a paste anywhere is previewed, and replaces the puzzle only when asked", async ({ page }) => {
    await visit(page);
    await paste(page, `Monday's puzzle\n${gridOf(SUDOKU)}`);
    await expectBoard(preview(page), SUDOKU);
    await expect(dialog(page)).toContainText("Read 1 puzzle as a text grid");
    await expect(page.getByRole("heading", { name: "Monday's puzzle" })).toBeVisible();
    await expect(label(page)).toHaveText("Unique solution");
    await expectCurrent(page, TENNER);
    await expectAccessible(page);
    await button(page, "Use this puzzle").click();
    await expect(dialog(page)).toBeHidden();
    await expectCurrent(page, SUDOKU);
    await page.goBack();
    await expectCurrent(page, TENNER);
  });

  test("a paste in a field stays in the field", async ({ page }) => {
    await visit(page);
    await button(page, "Export").click();
    await page.getByLabel("Title").focus();
    await paste(page, SUDOKU);
    await expect(page.getByLabel("Title")).toHaveValue(SUDOKU);
  });

  test("a file can be dropped anywhere", async ({ page }) => {
    await visit(page, SUDOKU);
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "handout.txt"));
      return data;
    }, TENNER);
    await page.dispatchEvent("h1", "dragover", { dataTransfer });
    await expect(page.locator("body")).toHaveClass(/drop-invited/);
    await page.dispatchEvent("h1", "drop", { dataTransfer });
    await expectBoard(preview(page), TENNER);
    await expect(dialog(page)).toContainText("handout.txt: Read 1 puzzle");
    await expect(page.locator("body")).not.toHaveClass(/drop-invited/);
  });

  test("a refusal names the line, and keeps the text and the puzzle", async ({ page }) => {
    await visit(page);
    await button(page, "Open").click();
    await expectAccessible(page);
    const rows = gridOf(SUDOKU).split("\n");
    const damaged = rows.with(3, "2 . . 3 . 8").join("\n");
    await textBox(page).fill(damaged);
    await expect(dialog(page).getByRole("alert")).toContainText(/^Line 4: \w+/);
    await expect(button(page, "Use this puzzle")).toBeHidden();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expectCurrent(page, TENNER);
    await button(page, "Open").click();
    await expect(textBox(page)).toHaveValue(damaged);
    await button(page, "Line 4").click();
    await page.keyboard.type(rows[3]);
    await expectBoard(preview(page), SUDOKU);
  });

  test("a damaged UTF-16 file can be mended in the text box", async ({ page }) => {
    await visit(page);
    await button(page, "Open").click();
    const buffer = Buffer.from(`\ufeff${SUDOKU}\r\n${OTHER.slice(3)}\r\n`, "utf16le");
    await pick(page, { name: "two.txt", mimeType: "text/plain", buffer });
    await button(page, "Line 2").click();
    await expect(textBox(page)).toBeFocused();
    await page.keyboard.insertText(OTHER);
    await expect(listed(page)).toHaveCount(2);
  });

  test("clashing givens are marked and never made current, but can be mended", async ({ page }) => {
    await visit(page);
    await paste(page, CLASHING);
    await expect(dialog(page).getByRole("alert")).toContainText("r1c1 and r1c2");
    await expect(preview(page).getByRole("gridcell", { name: "clashes" })).toHaveCount(2);
    await expect(button(page, "Use this puzzle")).toBeHidden();
    await button(page, "Mend it in the editor").click();
    await expectBoard(editor(page), CLASHING);
    await expect(button(page, "Use this puzzle")).toBeDisabled();
    await expectCurrent(page, TENNER);
    await expectAccessible(page);
    await page.keyboard.press("2");
    await button(page, "Use this puzzle").click();
    await expectCurrent(page, `2${CLASHING.slice(1)}`);
  });

  test("a file over the limit is refused by its size", async ({ page }, info) => {
    const path = info.outputPath("huge.txt");
    writeFileSync(path, SUDOKU);
    // Sparse, and more than a browser can hold in one buffer.
    truncateSync(path, 3e9);
    await visit(page);
    await button(page, "Open").click();
    await pick(page, path);
    await expect(dialog(page).getByRole("alert")).toContainText(/huge\.txt was not opened.*limit of 64 MB/);
    rmSync(path);
  });

  test("the saved files give their expected results", async ({ page }) => {
    test.skip(!existsSync(SAVED_FILES), "the optional collection of saved files is not there");
    await visit(page);
    await button(page, "Open").click();
    const expected = readFileSync(`${SAVED_FILES}/expected.tsv`, "utf8").split("\n").slice(1).filter(Boolean);
    for (const [name, count, first] of expected.map((row) => row.split("\t"))) {
      await pick(page, `${SAVED_FILES}/${name}`);
      await expect(dialog(page)).toContainText(
        count === "0" ? `${name} was not opened` : `${name}: Read ${count} puzzle`,
      );
      if (first) await expectBoard(preview(page), first);
    }
  });
});

test.describe("lists", () => {
  const MIXED = [SUDOKU, OTHER.slice(2), LOOSE, MISTYPED, TENNER, CLASHING, ...Array(15).fill(OTHER)].join(
    "\n",
  );

  test("bad entries are listed by line, and the rest browsed, checked and kept", async ({ page }) => {
    await visit(page);
    await paste(page, MIXED);
    await expect(dialog(page)).toContainText("20 puzzles");
    await expect(page.getByRole("group").filter({ hasText: "1 entry could not be read" })).toContainText(
      "Line 2:",
    );
    await button(page, "Check all").click();
    await expect(dialog(page)).toContainText("All 20 checked.");
    await expect(button(page, "17 unique")).toBeVisible();
    await expect(button(page, "1 with several")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Last puzzles").click();
    await expect(listed(page)).toHaveText([/^17/, /^18/, /^19/, /^20/]);
    await button(page, "2 unsolvable").click();
    await expect(listed(page)).toHaveText([/^3.*4none$/, /^5.*6none$/]);
    await expectBoard(preview(page), MISTYPED);
    await page.getByLabel("Go to puzzle number").fill("21");
    await expect(dialog(page).getByRole("alert")).toContainText("more than 20");
    await page.getByLabel("Go to puzzle number").fill("1");
    await listed(page).nth(5).getByRole("button").click();
    await button(page, "Use this puzzle").click();
    await expectCurrent(page, OTHER);

    await paste(page, SUDOKU);
    await button(page, "Return to the list of 20 puzzles").click();
    await expect(dialog(page)).toContainText("All 20 checked.");
    await expectBoard(preview(page), OTHER);
  });

  test("100,000 puzzles load, and their check stops and goes on", async ({ page }, info) => {
    const lines = Array.from(
      { length: 100_000 },
      (_, index) => `${index % 2 ? OTHER : SUDOKU} # number ${index + 1} here`,
    );
    const path = info.outputPath("many.txt");
    writeFileSync(path, lines.join("\n"));
    await visit(page);
    await button(page, "Open").click();
    await pick(page, path);
    await expect(dialog(page)).toContainText("many.txt: Read 100,000 puzzles", { timeout: 60_000 });
    await button(page, "Last puzzles").click();
    await expect(listed(page)).toHaveCount(8);
    await expect(listed(page).last()).toContainText("number 100000 here");

    // Stop is pressed from inside the page, at the first progress, so that the check cannot end before.
    await button(page, "Check all").evaluate((toggle) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector("dialog progress")?.value) return;
        watcher.disconnect();
        toggle.click();
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      toggle.click();
    });
    await expect(dialog(page)).toContainText(/Stopped after [\d,]+ of 100,000/);
    await button(page, "Check the rest").click();
    await expect(button(page, "100,000 unique")).toBeVisible({ timeout: 90_000 });
  });

  test("Compare runs on the puzzles listed, and its saved experiment opens here", async ({ page }) => {
    await visit(page);
    await paste(page, [`${SUDOKU} # first`, MISTYPED, `${TENNER} # third`].join("\n"));
    await button(page, "Check all").click();
    await button(page, "2 unique").click();
    await button(page, "Run algorithms on it").click();
    await expect(dialog(page)).toBeHidden();
    await expect(page.locator("main option:checked", { hasText: "Your text (2 puzzles)" })).toHaveCount(1);
    await page.locator("main form [type=submit]").click();
    await expect(page.getByRole("heading", { name: "Algorithms on 2 puzzles" })).toBeVisible();
    await expect(page.getByText("The experiment is done.")).toBeAttached();
    const download = page.waitForEvent("download");
    await button(page, "JSON").click();
    const saved = await (await download).path();
    await visit(page);
    await page.reload();
    await button(page, "Open").click();
    await pick(page, saved);
    await button(page, "Run the experiment").click();
    await expect(page.getByRole("heading", { name: "Algorithms on 2 puzzles" })).toBeVisible();
  });

  test("a long paste is read without going into the text box", async ({ page }) => {
    await visit(page);
    await button(page, "Open").click();
    await expect(textBox(page)).toBeFocused();
    await paste(page, `${SUDOKU}\n`.repeat(5000));
    await expect(dialog(page)).toContainText("5,000 puzzles");
    await expect(textBox(page)).toHaveValue("");
  });
});

test.describe("editing", () => {
  test("a Tenner Grid is typed in by keyboard alone", async ({ page }) => {
    await visit(page, SUDOKU);
    await button(page, "Edit").focus();
    await page.keyboard.press("Enter");
    await expect(editor(page).getByRole("gridcell").first()).toBeFocused();
    const back = async (times) => {
      for (let press = 0; press < times; press++) await page.keyboard.press("Shift+Tab");
    };
    await back(4);
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("combobox", { name: "Rows" })).toBeFocused();
    await page.keyboard.press("3");
    for (let press = 0; press < 4; press++) await page.keyboard.press("Tab");
    await page.keyboard.type(TENNER.slice(0, 30).replaceAll(".", " "));
    await expect(label(page)).toHaveText("Sums incomplete");
    await page.keyboard.type("13 10,8 7 191611");
    await expect(dialog(page)).toContainText("Columns 8, 9 and 10 need their sums.");
    await expectAccessible(page);
    await page.keyboard.type(" 19 15 17");
    await expect(label(page)).toHaveText("Unique solution");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expectCurrent(page, TENNER);
    await expect(button(page, "Edit")).toBeFocused();
  });

  test("rows, kind, three-digit sums and clearing are all undone and redone", async ({ page }) => {
    await edit(page, TENNER);
    const [cells, sums] = TENNER.split(":");
    const tall = `${cells.padEnd(120, ".")}:${sums}`;
    const retyped = tall.replace(":13", ":102");
    await page.getByRole("combobox", { name: "Rows" }).selectOption("12");
    await editor(page).getByRole("gridcell", { name: "Sum of column 1:" }).click();
    await page.keyboard.type("101");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("2");
    await expectBoard(editor(page), retyped);
    await expect(label(page)).toHaveText("No solution");
    await expect(dialog(page)).toContainText("12 rows of 0 to 9 add up to 540");
    await button(page, "Clear").click();
    await page.getByLabel("Kind").selectOption("sudoku");
    const steps = [TENNER, tall, retyped, `${".".repeat(120)}:,,,,,,,,,`, ".".repeat(81)];
    for (const line of steps.toReversed()) {
      await expectBoard(editor(page), line);
      await page.keyboard.press("Control+z");
    }
    for (const line of steps.slice(1)) {
      await button(page, "Redo").click();
      await expectBoard(editor(page), line);
    }
  });

  test("the label follows the last of many quick changes", async ({ page }) => {
    await edit(page, OTHER);
    await expect(label(page)).toHaveText("Unique solution");
    await button(page, "Clear").click();
    await expect(label(page)).toHaveText("Several solutions");
    await page.keyboard.type(MISTYPED.replaceAll(".", "0"));
    await expect(label(page)).toHaveText("No solution");
    await editor(page).getByRole("gridcell").nth(1).click();
    await page.keyboard.press("Delete");
    await expect(label(page)).toHaveText("Unique solution");
    await expectBoard(editor(page), SUDOKU);
  });

  test("a draft outlives Escape, another puzzle and a reload", async ({ page }) => {
    const draft = `74${SUDOKU.slice(2)}`;
    await edit(page, SUDOKU);
    await page.keyboard.type("74");
    await page.keyboard.press("Escape");
    await expectCurrent(page, SUDOKU);
    await button(page, "Edit").click();
    await expectBoard(editor(page), draft);
    await page.keyboard.press("Escape");
    await visit(page, TENNER);
    await page.reload();
    await button(page, "Edit").click();
    await expectBoard(editor(page), TENNER);
    await button(page, "Return to the draft").click();
    await expectBoard(editor(page), draft);
  });

  test("a stored draft of version 1 opens, and a damaged one is passed over", async ({ page }) => {
    const stored = readFileSync("tests/fixtures/draft-v1.json", "utf8");
    for (const [record, line] of [
      [stored, JSON.parse(stored).line],
      [stored.replace("4620", "x"), TENNER],
    ]) {
      await visit(page);
      await page.evaluate((record) => localStorage.setItem("gridlab.draft", record), record);
      await page.reload();
      await button(page, "Edit").click();
      await expectBoard(editor(page), line);
    }
  });
});

test.describe("explaining", () => {
  /** The numbers of a board's cells that are told with some word. */
  const cellsThat = (grid, word) =>
    grid
      .getByRole("gridcell")
      .evaluateAll(
        (cells, word) => cells.flatMap((cell, index) => (cell.ariaLabel.includes(word) ? [index] : [])),
        word,
      );

  test("no solution: a minimal conflict is marked and told, and each mend works", async ({ page }) => {
    await edit(page, MISTYPED);
    await expect(dialog(page)).toContainText("cannot hold together");
    const conflict = await cellsThat(editor(page), "clashes");
    const only = (cells) => [...MISTYPED].map((digit, cell) => (cells.includes(cell) ? digit : ".")).join("");
    expect(countSolutions(only(conflict), 1)).toBe(0);
    for (const cell of conflict) {
      expect(countSolutions(only(conflict.filter((other) => other !== cell)), 1)).toBe(1);
      await expect(dialog(page)).toContainText(
        `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1} = ${MISTYPED[cell]}`,
      );
    }
    await expectAccessible(page);

    const mends = page.getByRole("button", { name: /^Change r.*one solution/ });
    expect(await mends.count()).toBeGreaterThan(0);
    for (const mend of await mends.all()) {
      await mend.press("Enter");
      await expect(label(page)).toHaveText("Unique solution");
      const mended = await lineOf(editor(page));
      expect([...mended].filter((digit, cell) => digit !== MISTYPED[cell])).toHaveLength(1);
      expect(countSolutions(mended)).toBe(1);
      await page.keyboard.press("Control+z");
      await expectBoard(editor(page), MISTYPED);
    }
  });

  test("a mistyped sum is found among the ten", async ({ page }) => {
    await visit(page, SUDOKU);
    await paste(page, TENNER.replace(",16,", ",18,"));
    await button(page, "Mend it in the editor").click();
    await page.getByRole("button", { name: "Change the sum of column 6 from 18 to 16" }).click();
    await expectBoard(editor(page), TENNER);
  });

  test("several solutions: counted, two shown, and made unique", async ({ page }) => {
    await edit(page, LOOSE);
    await expect(dialog(page)).toContainText(`This puzzle has ${countSolutions(LOOSE, 1000)} solutions.`);
    const grids = ["Solution A", "Solution B"].map((name) => page.getByRole("grid", { name }));
    const [first, second] = [await cellsOf(grids[0]), await cellsOf(grids[1])];
    const differences = [...first].flatMap((digit, cell) => (digit === second[cell] ? [] : [cell]));
    expect(differences.length).toBeGreaterThan(0);
    for (const [index, solution] of [first, second].entries()) {
      expect(solution).toMatch(new RegExp(`^${LOOSE.replaceAll(".", "\\d")}$`));
      expect(countSolutions(solution)).toBe(1);
      expect(await cellsThat(grids[index], "differs")).toEqual(differences);
    }
    await expectAccessible(page);
    await page.getByRole("button", { name: "to make it unique" }).click();
    await expect(label(page)).toHaveText("Unique solution");
    const tightened = await lineOf(editor(page));
    expect(tightened).toMatch(new RegExp(LOOSE));
    expect(countSolutions(tightened)).toBe(1);

    await button(page, "Clear").click();
    await button(page, "Explain").click();
    await expect(dialog(page)).toContainText("at least 1,000 solutions");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const expectNoSidewaysScroll = async (page) =>
    expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  test("the buttons share a line, and the keypad types givens and sums", async ({ page }) => {
    await visit(page);
    const tops = await page
      .locator(".puzzle-bar > *")
      .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().top));
    expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(4);
    await button(page, "Edit").tap();
    await button(page, "Clear").tap();
    const [cells, sums] = TENNER.split(":");
    const keys = { ".": "Blank", ",": "Next" };
    for (const key of cells + sums.slice(0, -3)) await button(page, keys[key] ?? key).tap();
    await button(page, "Erase").tap();
    await button(page, "5").tap();
    await button(page, "Fill in 17, which the others leave").tap();
    await expect(label(page)).toHaveText("Unique solution");
    await expectBoard(editor(page), TENNER);
    await expectAccessible(page);
    await page.getByRole("combobox", { name: "Rows" }).selectOption("12");
    await expect(editor(page)).toBeInViewport({ ratio: 1 });
    const [keypad, use] = await Promise.all(
      ["Erase", "Use this puzzle"].map((name) => button(page, name).boundingBox()),
    );
    expect(keypad.y + keypad.height).toBeLessThan(use.y);
    await expect(button(page, "Use this puzzle")).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  });

  test("a list with a long title fits", async ({ page }) => {
    await visit(page);
    await button(page, "Open").tap();
    await pick(page, fileOf(`${"n".repeat(120)}.txt`, `${SUDOKU} # ${"w".repeat(150)}\n`.repeat(1200)));
    await button(page, "Check all").tap();
    await expect(dialog(page)).toContainText("All 1,200 checked.");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test.describe("exporting", () => {
  async function saved(page) {
    const download = page.waitForEvent("download");
    await button(page, "Download").click();
    const file = await download;
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  for (const puzzle of [SUDOKU, TENNER]) {
    test(`every text form of ${puzzle.slice(0, 4)} is shown, copied, saved and read back`, async ({
      page,
    }) => {
      await visit(page, puzzle);
      const texts = new Set();
      for (const form of ["One line", "Text grid", "CSV", "Python", "LaTeX", "Markdown"]) {
        await button(page, "Export").click();
        await page.getByLabel("Form").selectOption(form);
        await button(page, "Copy").click();
        await expect(dialog(page).getByRole("status")).toHaveText("Copied.");
        const text = await page.getByLabel("Exported text").inputValue();
        expect((await saved(page)).bytes.toString()).toBe(text);
        texts.add(text);
        await page.keyboard.press("Control+V");
        await expect(textBox(page)).toHaveValue(text);
        await expectBoard(preview(page), puzzle);
        await page.keyboard.press("Escape");
      }
      expect(texts.size).toBe(6);
    });
  }

  test("the picture is a PNG of the board", async ({ page }) => {
    await visit(page, SUDOKU);
    await button(page, "Export").click();
    await expectAccessible(page);
    await page.getByLabel("Form").selectOption("picture");
    const { name, bytes } = await saved(page);
    expect([name, bytes.toString("ascii", 1, 4)]).toEqual(["sudoku.png", "PNG"]);
    const inked = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        const middle = (index) => ((index + 0.25) * image.width) / 9;
        const pixels = (cell) =>
          pen.getImageData(middle(cell % 9), middle(Math.floor(cell / 9)), 60, 60).data;
        return Array.from({ length: 81 }, (_, cell) => pixels(cell).some((value) => value < 100));
      },
      [...bytes],
    );
    expect(inked).toEqual([...SUDOKU].map((cell) => cell !== "."));
    await button(page, "Copy").click();
    await expect(dialog(page).getByRole("status")).toHaveText("Copied.");
    expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
      "image/png",
    ]);
  });

  test("titles and file names stay text", async ({ page }) => {
    const title = "A1+<b>bold</b>/\\input{x} two";
    await visit(page);
    await button(page, "Open").click();
    await pick(page, fileOf("<b>name<b>.txt", `${SUDOKU} # ${title}\n${OTHER}`));
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await expect(dialog(page)).toContainText("<b>name<b>.txt");
    await expect(dialog(page).locator("b")).toHaveCount(0);
    await button(page, "Use this puzzle").click();
    await button(page, "Export").click();
    await expect(page.getByLabel("Title")).toHaveValue(title);
    await page.getByLabel("Form").selectOption("latex");
    const { name, bytes } = await saved(page);
    expect(name).toBe("A1-b-bold-b-input-x-two.tex");
    expect(bytes.toString()).toContain("\\textbackslash{}input\\{x\\}");
  });
});
