// What the tests of opening, editing and exporting puzzles share.

import { button, cellsOf, expect, press } from "./fixtures.ts";

export const SUDOKU = "7.......6..3..2...8.134.9..2....3.8..8.....6..4.1....2..2.816.4...2..3..1.......7";
export const OTHER = ".86....1.7.5..8.....2.....4..4...36...85........1............818....42...2.6.3...";
export const TENNER = ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17";
export const CLASHING = "11".padEnd(81, ".");
/** SUDOKU with a wrong digit that clashes with no given. */
export const MISTYPED = `79${SUDOKU.slice(2)}`;
/** SUDOKU without its first given. */
export const LOOSE = `.${SUDOKU.slice(1)}`;
/** The fast solver does not decide it in ten million nodes. */
export const UNDECIDED = `${".".repeat(90)}:14,66,21,20,60,75,19,56,57,17`;

export const dialog = (page) => page.getByRole("dialog");
export const textBox = (page) => page.getByLabel("Paste one problem or many");
export const preview = (page) => page.getByRole("grid", { name: "Preview" });
export const editor = (page) => page.getByRole("grid", { name: "Board being edited" });
export const label = (page) => page.locator(".solutions-label");
export const listed = (page) => page.getByRole("table", { name: "Problems" }).locator("tbody tr");
export const gridOf = (line) =>
  line
    .match(/.{9}/g)
    .map((row) => [...row].join(" "))
    .join("\n");

export async function visit(page, puzzle = TENNER) {
  await page.goto(`#p=${puzzle}&view=solve`);
  await expect(page.locator("main [role=grid]").first()).toBeAttached();
}

export async function edit(page, puzzle) {
  await visit(page, puzzle);
  await press(page, "Edit");
  await expect(editor(page).getByRole("gridcell").first()).toBeFocused();
}

/** A board in the one-line form, as its accessible twin tells it. */
export async function lineOf(grid) {
  const cells = await cellsOf(grid);
  const sums = await grid
    .getByRole("gridcell", { name: /^Sum/ })
    .evaluateAll((sums) => sums.map((sum) => sum.ariaLabel.match(/: (\d*)/)[1]));
  return sums.length > 0 ? `${cells}:${sums}` : cells;
}

/** The text of the present problem, as Export gives it. */
export async function currentText(page) {
  await press(page, "Export");
  await page.getByLabel("Form").selectOption("line");
  await page.getByLabel("Title").fill("");
  await expect(button(page, "Copy")).toBeEnabled();
  const text = await page.getByLabel("Exported text").inputValue();
  await page.keyboard.press("Escape");
  return text.trim();
}

export const expectBoard = (grid, line) => expect.poll(() => lineOf(grid)).toBe(line);
export const expectCurrent = (page, line) => expectBoard(page.locator("main [role=grid]").first(), line);

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

export async function pick(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles(file);
}

export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const expectNoSidewaysScroll = async (page) =>
  expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
