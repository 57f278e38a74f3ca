import { button, expect } from "./fixtures.ts";

export const SMALL = ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17";
export const LONG = "6.157...3..97..21........0...1.9.07.354.6..5.0....:21,26,21,21,29,10,28,26,21,22";

export const sentence = (page, lane = 0) => page.locator(".step-sentence").nth(lane);
export const remark = (page) => page.locator(".step-remark");
export const counter = (page, name, lane = 0) =>
  page.locator(".step-counters").nth(lane).locator("div", { hasText: name }).locator("dd");
export const stepOf = async (page) =>
  Number((await sentence(page).textContent()).match(/Step ([\d,]+)/)[1].replaceAll(",", ""));
export const expectStep = (page, step, lane = 0) =>
  expect(sentence(page, lane)).toContainText(`Step ${step.toLocaleString("en")}.`);

export async function open(page, problem, rest) {
  await page.goto(`#p=${problem}&view=step&${rest}`);
  await expect(sentence(page)).toBeVisible();
}

/** Presses keys, named with spaces between. */
export async function keys(page, names) {
  for (const key of names.split(" ")) await page.keyboard.press(key);
}

const menuOf = (page) => page.getByRole("group", { name: "Options", exact: true });

/** Chooses a command or a link of the Options menu. */
export async function choose(page, name, lane = 0) {
  await button(page, "Options").click();
  await menuOf(page).getByText(name).nth(lane).click();
}

/** Opens the Options menu, changes something in it, and closes it. */
export async function setOption(page, change) {
  await button(page, "Options").click();
  await change(menuOf(page));
  await button(page, "Options").click();
}

export async function goTo(page, text) {
  await choose(page, "Go to a step");
  await page.getByLabel("Go to step").fill(text);
  await page.keyboard.press("Enter");
}
