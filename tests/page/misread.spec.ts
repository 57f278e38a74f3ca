import { readFileSync } from "node:fs";
import { expect, press, test } from "./fixtures.ts";
import { dialog, lineOf, listed, pick, preview, visit } from "./opening.ts";

const FOLDER = "tests/fixtures/format/misread";
const linesOf = (name: string) => readFileSync(`${FOLDER}/${name}`, "utf8").split("\n").filter(Boolean);

test("files from public repositories are read, or refused by their cause", async ({ page }) => {
  await visit(page);
  await press(page, "Open");
  const rows = linesOf("expected.tsv").map((row) => row.split("\t"));
  for (const [name, expected] of rows.slice(1)) {
    await pick(page, `${FOLDER}/${name}`);
    await expect(dialog(page)).toContainText(new RegExp(`${name}(: Read 1 | was not opened)`));
    const text = await dialog(page).innerText();
    if (text.includes(`${name} was not opened`)) {
      expect(expected, text).toContain("refusal");
      await expect(dialog(page).getByRole("alert")).toContainText(expected.split("refusal:")[1] ?? name);
    } else {
      await expect.poll(() => lineOf(preview(page))).toBe(expected.split(" or ")[0]);
      expect(text).not.toMatch(/could not be read|Line \d+:/);
    }
  }
  await pick(page, `${FOLDER}/titles.txt`);
  const titles = linesOf("titles.txt").filter((line) => line.startsWith("# "));
  // The list shows eight at a time.
  await expect(listed(page)).toContainText(titles.slice(0, 8).map((line) => line.slice(2)));
});
