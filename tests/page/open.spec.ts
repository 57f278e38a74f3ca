import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { button, expect, expectAccessible, press, test } from "./fixtures.ts";
import {
  CLASHING,
  dialog,
  editor,
  expectBoard,
  expectCurrent,
  gridOf,
  label,
  listed,
  OTHER,
  paste,
  pick,
  preview,
  SUDOKU,
  TENNER,
  textBox,
  visit,
} from "./opening.ts";

const SAVED_FILES = "../shared/puzzles/saved-files";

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
  await press(page, "Export");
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
  await press(page, "Open");
  await expectAccessible(page);
  const rows = gridOf(SUDOKU).split("\n");
  const damaged = rows.with(3, "2 . . 3 . 8").join("\n");
  await textBox(page).fill(damaged);
  await expect(dialog(page).getByRole("alert")).toContainText(/^Line 4: \w+/);
  await expect(button(page, "Use this puzzle")).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectCurrent(page, TENNER);
  await press(page, "Open");
  await expect(textBox(page)).toHaveValue(damaged);
  await button(page, "Line 4").click();
  await page.keyboard.type(rows[3]);
  await expectBoard(preview(page), SUDOKU);
});

test("a damaged UTF-16 file can be mended in the text box", async ({ page }) => {
  await visit(page);
  await press(page, "Open");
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
  await press(page, "Open");
  await pick(page, path);
  await expect(dialog(page).getByRole("alert")).toContainText(/huge\.txt was not opened.*limit of 64 MB/);
  rmSync(path);
});

test("the saved files give their expected results", async ({ page }) => {
  test.skip(!existsSync(SAVED_FILES), "the optional collection of saved files is not there");
  await visit(page);
  await press(page, "Open");
  const expected = readFileSync(`${SAVED_FILES}/expected.tsv`, "utf8").split("\n").slice(1).filter(Boolean);
  for (const [name, count, first] of expected.map((row) => row.split("\t"))) {
    await pick(page, `${SAVED_FILES}/${name}`);
    await expect(dialog(page)).toContainText(
      count === "0" ? `${name} was not opened` : `${name}: Read ${count} puzzle`,
    );
    if (first) await expectBoard(preview(page), first);
  }
});
