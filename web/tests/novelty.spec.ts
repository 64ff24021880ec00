import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../../tests/browser/fixtures.ts";
import { button, exported } from "./steps.ts";

const CLAIM =
  "A battery comprising: a sulfide electrolyte layer; and a lithium niobate coating having a thickness of 10 to 50 nm.";

const heatMap = (page: Page) => page.getByRole("table", { name: "Documents against elements" });

async function submit(page: Page, name = "Find prior art") {
  await Promise.all([page.waitForResponse("**/v1/novelty"), button(page, name).click()]);
  await expect(page.getByRole("heading", { name: /closest document/ })).toBeVisible();
}

async function start(page: Page, text: string) {
  await page.goto("/#/novelty");
  await page.getByLabel("Claim or patent number").fill(text);
  await submit(page);
}

test("the heat map opens into the chart, and the chart into the passage", async ({ page }) => {
  await start(page, CLAIM);
  await expectAccessible(page);
  await heatMap(page)
    .getByRole("button", { name: /^E3: Disclosed/ })
    .first()
    .click();
  const row = page.getByRole("table", { name: "Claim chart" }).getByRole("row", { name: /^E3/ });
  await expect(row).toContainText("Disclosed");
  await expect(row.locator("mark").filter({ hasText: "niobate" }).first()).toBeVisible();
  await expectAccessible(page);
  expect((await exported(page, "docx")).includes("word/document.xml")).toBe(true);

  await row.getByRole("link").first().click();
  await expect(page.locator(".current").filter({ hasText: "niobate" }).first()).toBeInViewport();
  await page.goBack();
  await page.reload();
  await expect(row).toBeVisible();
  expect(page.url()).toMatch(/\/#\/novelty$/);
});

test("elements, weights, date and filter are edited", async ({ page }) => {
  await start(page, CLAIM);
  const element = page.getByRole("group", { name: "E2" });
  await element.getByLabel("Wording").fill("a solid electrolyte");
  await element.getByLabel("Weight").fill("0.9");
  await page.getByRole("group", { name: "E1" }).getByRole("button", { name: "Remove" }).click();
  await page.getByLabel("Published before").fill("2030-01-01");
  await page.getByLabel("Filter").fill("id:US20990000001A1");
  const answered = page.waitForResponse("**/v1/novelty");
  await submit(page);
  const { elements, cutoff } = await (await answered).json();
  expect(cutoff.before).toBe("2030-01-01");
  expect(elements[0].text).toBe("a solid electrolyte");
  expect(elements[0].weight).toBeGreaterThan(elements[1].weight);
  await expect(heatMap(page).getByRole("rowheader")).toHaveText([/US20990000001A1/]);
  await expect(heatMap(page).getByRole("columnheader", { name: /^E\d/ })).toHaveCount(2);
});

test("a number searches that patent's claim, and marked documents steer the search", async ({ page }) => {
  await start(page, "US 2099/0000001 A1");
  await expect(page.getByText("Claim 1 of US20990000001A1")).toBeVisible();
  const id = await heatMap(page).locator(".facts b").first().innerText();
  await button(page, `Mark ${id} as relevant`).click();
  await submit(page, "Find more like these");
  await expect(page.getByText("The search leans towards these")).toBeVisible();
  await expect(heatMap(page)).not.toContainText(id);
  await page.getByRole("region", { name: "Marked as relevant" }).getByRole("button", { name: id }).click();
  await expect(page.getByRole("table", { name: "Claim chart" })).toBeVisible();
});

test("two documents that disclose a claim between them are a pair", async ({ page }) => {
  await start(page, "A device comprising: a sulfide electrolyte layer; and a wind turbine blade.");
  const pair = page.getByRole("table", { name: "Best pairs" }).getByRole("row").nth(1);
  await expect(pair).toContainText("Every element");
  await pair.getByRole("button").first().click();
  await expect(page.getByRole("table", { name: "Claim chart" })).toBeVisible();
});
