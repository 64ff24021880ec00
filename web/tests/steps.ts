import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect } from "../../tests/browser/fixtures.ts";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const queryBox = (page: Page) => page.getByRole("textbox", { name: "Query" });

export const hitCount = (page: Page) => page.getByRole("heading", { name: /^\d+ hits?/ });

export const openScreen = (page: Page, name: string) => page.getByLabel("Screens").getByRole("link", { name }).click();

export async function search(page: Page, query: string) {
  await queryBox(page).fill(query);
  const answered = page.waitForResponse("**/v1/search");
  await queryBox(page).press("Enter");
  const { total } = await (await answered).json();
  await expect(hitCount(page)).toHaveText(new RegExp(`^${total} hit`));
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  return total as number;
}

export async function exported(page: Page, format: string): Promise<Buffer> {
  await button(page, "Export").click();
  await page.getByRole("dialog").getByLabel("Format").selectOption(format);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  await expect(page.getByRole("dialog")).toBeHidden();
  return readFile(await file.path());
}
