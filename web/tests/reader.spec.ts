import { expect, expectAccessible, test } from "../../tests/browser/fixtures.ts";
import { button, hitCount, search } from "./steps.ts";

const PATENT = "/#/read/US20990000001A1";

test("a hit opens by keyboard, and its matches are stepped through", async ({ page }) => {
  await page.goto("/");
  await search(page, "niobate");
  await hitCount(page).click();
  await page.keyboard.press("j");
  await page.keyboard.press("Enter");
  const hits = page.getByRole("region", { name: "Hits" });
  await expect(hits).toBeVisible();
  await page.keyboard.press("n");
  await expect(hits).toContainText("1 of");
  await button(page, "Next hit").click();
  await expect(hits).toContainText("2 of");
  await expect(page.locator(".current")).toHaveText(/niobate/i);
  await expect(page.locator(".current")).toBeInViewport();
  await button(page, "Previous hit").click();
  await expect(hits).toContainText("1 of");
  await page.goBack();
  await expect(hitCount(page)).toBeVisible();
});

test("the reader has an outline, a claim tree, SI values, keywords and classes", async ({ page }) => {
  await page.goto(PATENT);
  const tree = page.getByRole("navigation", { name: "Claim tree" });
  await expect(tree.locator("li li b")).toHaveText(["2", "3"]);
  await expect(page.getByRole("region", { name: "Assigned IPC" })).toContainText(/secondary cells/i);
  await expect(page.getByRole("region", { name: "Predicted IPC" })).toContainText(/H01M.*batteries/i);
  await expect(page.getByRole("region", { name: "Keywords" })).toContainText("lithium");
  await page.locator("#claims-0 .quantity").hover();
  await expect(page.getByRole("tooltip")).toContainText("1×10⁻⁸ to 5×10⁻⁸ m");
  await page.getByRole("navigation", { name: "Sections" }).getByRole("button", { name: "Examples" }).first().click();
  await expect(page.locator("#claims-0")).not.toBeInViewport();
  await tree.getByRole("button").first().click();
  await expect(page.locator("#claims-0")).toBeInViewport();
});

test("key arguments are tagged in words, above an adjustable probability", async ({ page }) => {
  await page.goto("/#/read/US20990000004A1");
  const threshold = page.getByLabel("Probability above");
  await expect(threshold).toHaveValue("0.7");
  await button(page, "Next problem").click();
  await expect(page.locator(".current").first()).toHaveAttribute("data-tag", /^Problem \d+%$/);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await threshold.fill("1");
  await expect(page.locator("[data-tag]")).toHaveCount(0);
});

test("a question is answered by going to the span", async ({ page }) => {
  await page.goto(PATENT);
  await page.getByLabel("Your question").fill("How thick is the coating?");
  await Promise.all([page.waitForResponse("**/ask", { timeout: 0 }), button(page, "Ask").click()]);
  await expect(page.locator(".reply").first()).toContainText("nm");
  await expect(page.locator(".current").first()).toBeInViewport();
});

test("an unknown number gets a plain refusal", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Open a document by number").fill("US1234567");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("US1234567");
});
