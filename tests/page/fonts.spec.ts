import { expect, test } from "./fixtures.ts";
import { expectCell, openGame, TENNER, type } from "./playing.ts";

const FONTS = "**/*.woff2";
const picture = (page) => page.locator(".play canvas").evaluate((canvas) => canvas.toDataURL());

test("the page is set in its own fonts, whatever the machine has", async ({ page, context }) => {
  await openGame(page, TENNER);
  await page.evaluate(() => document.fonts.ready);
  const devTools = await context.newCDPSession(page);
  await devTools.send("DOM.enable");
  await devTools.send("CSS.enable");
  const { root } = await devTools.send("DOM.getDocument");
  for (const selector of ["h1", ".tabs a", ".play-digit"]) {
    const node = await devTools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await devTools.send("CSS.getPlatformFontsForNode", node);
    expect(fonts, selector).toMatchObject([{ isCustomFont: true }]);
  }
});

test("the board does not wait for its font, and is painted again when it comes", async ({ page }) => {
  const held = [];
  await page.route(FONTS, (route) => held.push(route));
  await page.goto(`#p=${TENNER}&view=play`, { waitUntil: "commit" });
  await type(page, 0, "4");
  await expectCell(page, 0, "4");
  const before = await picture(page);
  for (const route of held) await route.continue();
  await expect.poll(() => picture(page)).not.toBe(before);
});

test("a font that never comes is no error", async ({ page }) => {
  await page.route(FONTS, (route) => route.abort());
  await openGame(page, TENNER);
  await type(page, 0, "4");
  await expectCell(page, 0, "4");
});
