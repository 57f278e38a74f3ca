// What the tests of the Compare view share.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { button, expect } from "./fixtures.ts";

export const THREE_ROWS = ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17";
export const FIVE_ROWS = "..1.3869.262..1..743745.06..8...8.4957..7910..4852:26,20,15,27,14,35,21,34,23,10";
/** Plain backtracking needs far longer for this than any test waits. */
export const ENDLESS = `${".".repeat(120)}:6,102,6,102,54,54,54,54,54,54`;

export const table = (page: Page): Locator => page.getByRole("table", { name: "Results" });
export const field = (page: Page, name: string): Locator => page.getByLabel(name, { exact: true });
export const preset = (page: Page, name: string): Promise<void> => page.getByRole("button", { name }).click();

export async function finished(page: Page): Promise<void> {
  await expect(page.getByText("The whole verdict")).toBeVisible({ timeout: 100_000 });
}

/** The cells of the summary's rows. */
export function rowsOf(page: Page): Promise<string[][]> {
  return table(page)
    .locator(".summary-row")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent ?? "")));
}

export async function column(page: Page, place: number): Promise<(string | undefined)[]> {
  return (await rowsOf(page)).map((row) => row[place]);
}

export async function saved(page: Page, control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

export async function savedAs(page: Page, format: string): Promise<string> {
  await button(page, "Save as").click();
  return String(await saved(page, page.getByRole("button", { name: format })));
}

export async function exported(page: Page): Promise<{ runs: Record<string, unknown>[] }> {
  return JSON.parse(await savedAs(page, "JSON"));
}

/** Every run without its time. */
export async function countsOf(page: Page): Promise<unknown[]> {
  return (await exported(page)).runs.map(({ ms: _, ...counts }) => counts);
}

/** Shows the form with all its options, wherever they are folded. */
export async function openForm(page: Page): Promise<void> {
  const [form, opener] = [page.getByRole("form", { name: "Experiment" }), button(page, "Experiment")];
  await expect(form.or(opener).first()).toBeVisible();
  if (!(await form.isVisible())) await opener.click();
  if (!(await field(page, "Title").isVisible())) await page.getByText("Models, options and limits").click();
}

/** Fills in the form, unticks some algorithms, and runs. */
export async function runOwn(
  page: Page,
  values: Record<string, string>,
  without: string[] = [],
): Promise<void> {
  await openForm(page);
  for (const [name, value] of Object.entries(values)) {
    await (name === "Problems" ? field(page, name).selectOption(value) : field(page, name).fill(value));
  }
  for (const name of without) await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await button(page, "Compare").click();
}

export async function load(page: Page, name: string, content: string | Buffer): Promise<void> {
  if (!(await page.getByRole("dialog").isVisible())) await preset(page, "Load a list");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
}

export async function loadList(page: Page, lines: string): Promise<void> {
  await load(page, "list.txt", lines);
  await button(page, "Run algorithms on it").click();
  await expect(field(page, "Problems")).toHaveValue("list");
}
