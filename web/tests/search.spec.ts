import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../../tests/browser/fixtures.ts";
import UNITS from "../src/search/units.json" with { type: "json" };
import { button, exported, hitCount, openScreen, queryBox, search } from "./steps.ts";

const bars = (page: Page) => page.getByRole("region", { name: "Histogram" }).getByRole("button");

test.beforeEach(({ page }) => page.goto("/"));

test("fields, terms and units are completed by keyboard", async ({ page }) => {
  for (const [typed, option] of [
    ["clai", "field claims:"],
    ["lithium", "term lithium"],
    [" AND 5-10 um", "unit µm"],
  ] as const) {
    await queryBox(page).pressSequentially(typed);
    await expect(page.getByRole("listbox").getByRole("option").first()).toContainText(option);
    await page.keyboard.press("ArrowDown");
    if (option.startsWith("field")) await expectAccessible(page);
    await page.keyboard.press("Enter");
  }
  await expect(queryBox(page)).toHaveValue(/^claims:"?lithium.* AND 5-10 µm$/);
});

test("every unit that is offered can be searched", async ({ request }) => {
  const query = Object.values(UNITS)
    .flat()
    .map((unit) => `1-2 ${unit}`)
    .join(" OR ");
  const explained = await (await request.post("/v1/explain", { data: { query } })).json();
  expect(explained.quantities, explained.detail).toHaveLength(Object.values(UNITS).flat().length);
});

test("a query is read back plainly, and a mistake is marked where it stands", async ({ page }) => {
  await queryBox(page).fill("examples:(150-200 K)");
  await expect(page.getByText("Finds temperature 150 to 200 K, in the examples")).toBeVisible();
  await queryBox(page).fill("𠮷𠮷 AND clams:blade");
  await expect(page.getByText('Did you mean "claims"?')).toBeVisible();
  await expect(page.locator(".mistake")).toHaveText("clams");
});

test("hits have marked evidence, facets and keywords narrow them, and Back and reload work", async ({
  page,
  server,
}) => {
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  const total = await search(page, "battery OR blade");
  await expect(page.locator(".evidence mark").first()).toHaveText(/batter|blade/i);

  await page.getByLabel("Facets").getByRole("button", { name: /^H01M/ }).first().click();
  await expect(hitCount(page)).not.toHaveText(`${total} hits`);
  await page.reload();
  await expect(button(page, "Remove IPC: H01M")).toBeVisible();
  await page.goBack();
  await expect(hitCount(page)).toHaveText(`${total} hits`);
  await expect(queryBox(page)).toHaveValue("battery OR blade");

  await page.getByRole("region", { name: "Keywords" }).getByRole("button").first().click();
  await expect(button(page, /^Remove Keyword/)).toBeVisible();
  await expect(page.getByRole("region", { name: "History" }).getByRole("button")).toHaveCount(3);
  expect([...addresses, page.url()].filter((url) => !url.startsWith(server) || url.includes("battery"))).toEqual([]);
});

test("dragging across the histogram narrows the range", async ({ page }) => {
  const total = await search(page, "300-2000 K");
  await bars(page).nth(3).dragTo(bars(page).nth(4));
  await expect(button(page, /^Remove Temperature: 600 to 1000 K/)).toBeVisible();
  await expect(hitCount(page)).not.toHaveText(`${total} hits`);
  await button(page, /^Remove Temperature/).click();
  await expect(hitCount(page)).toHaveText(`${total} hits`);
});

test("the histogram works by keyboard", async ({ page }) => {
  await search(page, "300-2000 K");
  await bars(page).first().press("Shift+ArrowRight");
  await page.keyboard.press("Enter");
  await expect(button(page, /^Remove Temperature: below 400 K/)).toBeVisible();
});

test("results are accessible in both themes", async ({ page }) => {
  await search(page, "battery AND 10-50 nm");
  await expect(page.locator(".histogram")).toBeVisible();
  await expect(page.locator(".cloud")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Use the dark theme").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expectAccessible(page);
});

test("hits are grouped by family and exported", async ({ page }) => {
  const total = await search(page, "battery");
  expect(
    String(await exported(page, "jsonl"))
      .trim()
      .split("\n"),
  ).toHaveLength(total);
  await page.getByLabel("By family").check();
  await expect(hitCount(page)).toHaveText(/ in \d+ famil/);
});

test("sets are numbered, combined and reported", async ({ page }) => {
  const project = `cathodes ${Date.now()}`;
  for (const [index, query] of ["battery", "thickness WITH 10-50 nm"].entries()) {
    await search(page, query);
    await button(page, "Save as set").click();
    await page.getByRole("dialog").getByLabel("Project").fill(project);
    await button(page, "Save").click();
    await expect(page.getByRole("region", { name: "Sets" })).toContainText(`#${index + 1} ${query}`);
  }
  expect(await search(page, "#1 AND #2")).toBeGreaterThan(0);

  await openScreen(page, "Projects");
  await expect(page.getByRole("table", { name: "Sets" }).getByRole("row")).toHaveCount(3);
  await expectAccessible(page);
  expect(String(await exported(page, "csv"))).toContain("thickness WITH 10-50 nm");
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("heading", { name: project, exact: true })).toBeHidden();
});
