import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, PHONE, test } from "./fixtures.ts";

const QUEENS = "#p=queens:4&view=exercise&algorithm=fc";
const sheetOf = (page) => page.getByRole("article", { name: "The sheet" });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test("the question sheet hides what the answer sheet shows, and both can be saved", async ({ page }) => {
  await page.goto(QUEENS);
  await expect(sheetOf(page).getByRole("table")).toContainText("At the start");
  await expect(sheetOf(page)).not.toContainText("Q2 = 3");
  await expectAccessible(page);

  await button(page, "Answers").click();
  await expect(sheetOf(page).getByRole("row", { name: /Q2 = 3.*Dead end at Q3/ })).toBeVisible();
  await expect(sheetOf(page).getByRole("listitem").last()).toHaveText("Q4 = 3: solved");
  const latex = await saved(page, "LaTeX");
  expect(latex.name).toBe("answers-fc.tex");
  expect(latex.text).toContain("Dead end at Q3");
  expect((await saved(page, "Markdown")).text).toContain("| 2 | Q2 ");

  await page.emulateMedia({ media: "print" });
  await expect(button(page, "Print")).toBeHidden();
  await expect(sheetOf(page)).toBeVisible();
});

test.describe(() => {
  test.use(PHONE);

  test("a variant survives a reload, and a bad number gets its cause", async ({ page }) => {
    await page.goto(`${QUEENS}&answers=1`);
    await page.getByLabel("Variant").fill("7");
    await expect(sheetOf(page)).toContainText("variant 7");
    const variant = await sheetOf(page).getByRole("table").textContent();
    await page.reload();
    await expect(sheetOf(page).getByRole("table")).toHaveText(variant);
    await expectAccessible(page);

    await page.getByLabel("Assignments").fill("61");
    await expect(page.getByRole("alert")).toContainText("1 to 60 assignments");
    await expect(button(page, "Print")).toBeDisabled();
  });
});
