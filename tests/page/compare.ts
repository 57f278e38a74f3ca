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
  await expect(page.getByRole("heading", { name: "Verdict" })).toBeVisible({ timeout: 100_000 });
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

export async function exported(page: Page): Promise<{ runs: Record<string, unknown>[] }> {
  return JSON.parse(String(await saved(page, button(page, "JSON"))));
}

/** Every run without its time. */
export async function countsOf(page: Page): Promise<unknown[]> {
  return (await exported(page)).runs.map(({ ms: _, ...counts }) => counts);
}

export async function runOwn(
  page: Page,
  values: Record<string, string>,
  without: string[] = [],
): Promise<void> {
  if (!(await button(page, "Run experiment").isVisible()))
    await page.getByText("Your own experiment").click();
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
  for (const name of without) await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await button(page, "Run experiment").click();
}

export async function load(page: Page, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), preset(page, "Load a list")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function loadList(page: Page, lines: string): Promise<void> {
  await load(page, "list.txt", lines);
  await expect(field(page, "Puzzles")).toHaveValue("list");
}
