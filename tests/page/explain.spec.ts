import { button, cellsOf, expect, expectAccessible, test } from "./fixtures.ts";
import {
  dialog,
  edit,
  editor,
  expectBoard,
  LOOSE,
  label,
  lineOf,
  MISTYPED,
  paste,
  SUDOKU,
  TENNER,
  UNDECIDED,
  visit,
} from "./opening.ts";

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

test("a grid that the search cannot settle is called undecided, and can still be edited", async ({
  page,
}) => {
  await edit(page, UNDECIDED);
  await expect(label(page)).toHaveText("Undecided");
  await expect(dialog(page)).toContainText("reached its limit before it could tell");
  await page.keyboard.type("99");
  await expect(label(page)).toHaveText("No solution");
});
