// The first screen, the header, the gallery, and the page without its frame.

import { button, chooseProblem, expect, expectAccessible, openGallery, PHONE, test } from "./fixtures.ts";

const header = (page) => page.getByRole("banner");
const problems = (page) => header(page).getByRole("button", { name: /^Problems/ });

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 360, height: 640 },
]) {
  test(`at ${viewport.width} px the first screen says what this is, and leads to a search`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto("./");
    const watch = page.getByRole("link", { name: "Watch the search" });
    for (const part of [page.getByText("constraint satisfaction"), page.getByRole("grid"), watch]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(header(page).locator("a:visible, button:visible")).toHaveCount(9);
    await watch.click();
    await expect(page).toHaveURL(/view=step.*&step=[1-9]/);
  });
}

test("every problem of the gallery can be chosen, is named in the header, and is solved", async ({
  page,
}) => {
  await page.goto("#algorithm=fast");
  await openGallery(page);
  const cards = page.locator(".gallery-exhibits").getByRole("button");
  await expect(cards.first()).toBeVisible();
  await expectAccessible(page);
  const exhibits = await cards.evaluateAll((all) => all.map((card) => [card.name, card.ariaLabel]));
  expect(exhibits.length).toBeGreaterThan(12);
  await page.keyboard.press("Escape");
  await expect(problems(page)).toBeFocused();
  for (const [name, title] of exhibits) {
    await chooseProblem(page, name);
    await expect(problems(page)).toHaveAccessibleName(`Problems: ${title}`);
    await button(page, "Solve").click();
    await expect(page.locator(".ending")).toHaveText(name === "triangle" ? /no solution/ : "Solved.");
  }
});

test("a problem too large for a link outlasts a reload and Back, and is offered as a file", async ({
  page,
}) => {
  const rules = Array.from(
    { length: 1200 },
    (_, n) => `A + B != ${n} # ${(n * 7919).toString(36).repeat(30)}`,
  );
  await page.goto("./");
  await problems(page).waitFor();
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    ["A, B in 1000..1005", ...rules].join("\n"),
  );
  await page.getByRole("dialog").getByRole("button", { name: /^Use/ }).click();
  await expect(page).toHaveURL(/#kept=/);
  await page.reload();
  await chooseProblem(page, "australia");
  await page.goBack();
  await button(page, "Solve").click();
  await expect(page.getByText("A = 1000, B = 1000")).toBeVisible();
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  await page.goto("#kept=1");
  await expect(page.getByRole("alert")).toContainText("not kept here");
});

test("with embed=1 there is no frame, and nothing is stored", async ({ page }) => {
  await page.clock.install();
  await page.goto("#p=australia&embed=1");
  await button(page, "Step").click();
  await expect(page).toHaveURL(/step=[1-9].*embed=1/);
  await expect(header(page)).toHaveCount(0);
  await page.reload();
  await button(page, "Back").waitFor();
  // The service worker would be asked for after a pause.
  await page.clock.runFor(5000);
  const stored = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    (await indexedDB.databases()).length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ]);
  expect(stored).toEqual([0, 0, 0, 0]);
});

test("a damaged link with embed=1 shows its error and no other problem", async ({ page }) => {
  await page.goto("#p=123&embed=1");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(page.locator("header, [role=grid]")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test.describe("on a short phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test("Play has a header of one row, from which the gallery is still reached", async ({ page }) => {
    await page.goto("#view=play");
    expect((await header(page).boundingBox()).height).toBeLessThanOrEqual(44);
    await chooseProblem(page, "australia");
    await expect(page.getByRole("heading", { name: "Map of Australia" })).toBeVisible();
    await expectAccessible(page);
  });
});
