import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../../tests/browser/fixtures.ts";
import { button, openScreen, search } from "./steps.ts";

const TITLE = "<script>alert(1)</script>";
const RECORD = { id: "note/1", title: TITLE, description: ["𠮷𠮷 <img src=x> A zyzzyva plate is 5 mm thick."] };
const MANY = Array.from({ length: 25 }, (_, index) => ({
  id: `ingot-${index}`,
  title: "Quuxite ingot",
  description: ["It is cast."],
}));

async function drop(page: Page, name: string, content: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name));
      return transfer;
    },
    { name, content },
  );
  await page.getByText("Drop files here").dispatchEvent("drop", { dataTransfer });
}

// One story, since each step needs the index as the step before left it.
test("a new user gives a key, fills the index, and watches it", async ({ page, locked }) => {
  await test.step("a key is asked for until it is right", async () => {
    await page.goto(locked.url);
    await page.getByLabel("API key", { exact: true }).fill("wrong");
    await page.keyboard.press("Enter");
    await expect(page.getByText("did not accept that key")).toBeVisible();
    await page.getByLabel("API key", { exact: true }).fill(locked.key);
    await page.keyboard.press("Enter");
  });

  await test.step("an empty index offers the samples", async () => {
    await expect(page.getByRole("heading", { name: "The index is empty" })).toBeVisible();
    await expectAccessible(page);
    await button(page, "Load the samples").click();
    await expect(page.getByRole("link", { name: "20 documents", exact: true })).toBeVisible();
  });

  await test.step("an alert is made", async () => {
    expect(await search(page, "zyzzyva")).toBe(0);
    await button(page, "Alert").click();
    await page.getByRole("dialog").getByLabel("Name").fill("weevils");
    await button(page, "Create alert").click();
    await expect(page.getByText("Nothing new yet")).toBeVisible();
  });

  await test.step("a dropped file is indexed, and its bad line is listed", async () => {
    await openScreen(page, "Data");
    await drop(
      page,
      "notes.jsonl",
      [...[RECORD, ...MANY].map((record) => JSON.stringify(record)), "{broken"].join("\n"),
    );
    const job = page.getByRole("row", { name: "notes.jsonl" });
    await expect(job).toContainText("Done");
    await job.getByRole("button", { name: "1 rejection" }).click();
    await expect(page.getByRole("region", { name: "Rejections" })).toContainText("notes.jsonl");
    await expectAccessible(page);
  });

  await test.step("a schedule is run", async () => {
    await button(page, "Run now").click();
    await expect(page.getByRole("row", { name: "Schedule inbox" }).first()).toContainText("Done");
  });

  await test.step("the alert lists the new document, whose markup stays text", async () => {
    await openScreen(page, "Alerts");
    await expect(page.getByRole("link", { name: TITLE })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: TITLE }).click();
    await expect(page.getByRole("heading", { name: TITLE })).toBeVisible();
    await expect(page.locator(".quantity")).toHaveText("5 mm");
  });

  await test.step("marks count code points", async () => {
    await openScreen(page, "Search");
    await search(page, "zyzzyva");
    await expect(page.locator(".evidence mark")).toHaveText("zyzzyva");
    await page.getByRole("link", { name: TITLE }).click();
    await expect(page.locator(".full-text .match")).toHaveText("zyzzyva");
    await expect(page.locator("main script, main img")).toHaveCount(0);
  });

  await test.step("a long list of hits comes in pages", async () => {
    await openScreen(page, "Search");
    await search(page, "quuxite");
    await button(page, "Show more").click();
    await expect(page.getByRole("article")).toHaveCount(MANY.length);
  });
});
