import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect, expectAccessible } from "../../tests/browser/fixtures.ts";
import { clickToolbarButton, connect, launch, marked, openOptions, openPanel, setUp, website } from "./browser.ts";

const PAGES = join(import.meta.dirname, "pages");

const test = base.extend<{ site: string; read: (path: string) => Promise<Page> }>({
  context: async ({ browserName: _ }, use) => {
    await using context = await launch();
    await use(context);
  },
  site: async ({ browserName: _ }, use) => {
    const pages = new Map(readdirSync(PAGES).map((name) => [`/${name}`, readFileSync(join(PAGES, name), "utf8")]));
    using site = await website((path) => pages.get(path));
    await use(site.url);
  },
  /** Opens a page, clicks the toolbar button, and gives the panel. */
  read: async ({ context, page, server, site }, use) => {
    await setUp(context, server);
    await use(async (path) => {
      await page.goto(site + path);
      return openPanel(page);
    });
  },
});

const sentences = async (page: Page, role: string) => (await marked(page, role)).join("");

/** Whether the text that the panel pointed at can be seen: nothing else is at its place in the window. */
function shownIsInView(page: Page) {
  return page.evaluate(() => {
    const [shown] = CSS.highlights.get("priorlight-shown") ?? [];
    if (!shown) return false;
    const range = new Range();
    range.setStart(shown.startContainer, shown.startOffset);
    range.setEnd(shown.endContainer, shown.endOffset);
    const { x, y } = range.getClientRects()[0] as DOMRect;
    return document.elementFromPoint(x + 2, y + 2) === shown.startContainer.parentElement;
  });
}

test("a click marks arguments and quantities, and leaves the page as it was", async ({
  context,
  page,
  server,
  site,
}) => {
  const layout = () =>
    page.locator("article *").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await setUp(context, server);
  await page.setViewportSize({ width: 1000, height: 700 }); // or the panel would narrow the page
  await page.goto(`${site}/google-patents.html`);
  const before = [await page.content(), await layout()];
  const origins = new Set<string>();
  context.on("request", (request) => request.url().startsWith("http") && origins.add(new URL(request.url()).origin));

  const panel = await openPanel(page);
  await expect
    .poll(() => marked(page, "quantity"))
    .toEqual(["20 nm", "10 to 50 nm", "500", " to 600 °C", "2×10", "−3", " Pa", "35"]);
  expect(await sentences(page, "problem")).toBe(
    "However, conventional seals such as that of EP9900102A1 suffer from the problem that they wear quickly and leak.",
  );
  expect(await sentences(page, "solution")).toContain("According to a first aspect");
  expect(await sentences(page, "advantage")).toMatch(/^As a result, leakage .* of the pump is greatly improved\.$/);
  expect([await page.content(), await layout()]).toEqual(before);
  expect([...origins]).toEqual([server]);

  const lines = await page.evaluate(() =>
    [...CSS.highlights.keys()].map(
      (name) => getComputedStyle(document.body, `::highlight(${name})`).textDecorationStyle,
    ),
  );
  expect(lines).toEqual(["wavy", "dashed", "double", "dotted"]);

  await panel.getByRole("radio", { name: "Quantity" }).check();
  await expect(panel.getByRole("list", { name: "Quantity" })).toContainText("0.002 Pa");
  for (const colorScheme of ["light", "dark"] as const) {
    await panel.emulateMedia({ colorScheme });
    await expectAccessible(panel);
  }

  await page.getByRole("link", { name: "EP9900102A1" }).click();
  await expect(page).toHaveURL(`${site}/espacenet.html`);
  await expect(panel.getByText("The page has changed")).toBeVisible();
});

test("a question scrolls to its answer, or says that none was found", async ({ page, read }) => {
  const panel = await read("/google-patents.html");
  const question = panel.getByRole("textbox", { name: "Ask this page" });
  await question.fill("What is the gasket made of?");
  await question.press("Enter");
  await expect(panel.getByRole("list", { name: "Answers" })).toContainText("nitrile rubber");
  await expect.poll(() => marked(page, "shown")).toEqual(["nitrile rubber"]);
  expect(await shownIsInView(page)).toBe(true);
  await expectAccessible(panel);

  await question.fill("Who won the football world cup?");
  await question.press("Enter");
  await expect(panel.getByText("No answer in the")).toBeVisible();
});

test("a selected claim is searched in the workbench, and enters no address", async ({
  context,
  page,
  read,
  server,
}) => {
  const panel = await read("/google-patents.html");
  const search = panel.getByRole("button", { name: "Find prior art" });
  await expect(search).toBeDisabled();
  await page.locator("#CLM-00001").selectText();
  const [workbench] = await Promise.all([context.waitForEvent("page"), search.click()]);
  await expect(workbench.getByLabel("Claim or patent number")).toHaveValue(
    /^1\. A battery electrode comprising:\s+a lithium .*50 nm\.$/s,
  );
  await expect(workbench.getByText("US99000001B2").first()).toBeVisible();
  expect(workbench.url()).toBe(`${server}/#/novelty`);
});

test("a page of panes and tabs is scrolled, and read again when it changes", async ({ page, read }) => {
  const panel = await read("/espacenet.html");
  await expect.poll(() => marked(page, "quantity")).toEqual(["12 mm", "40 mm", "8 kN", "3 MPa"]);
  await panel.getByRole("radio", { name: "Quantity" }).check();
  await expect(panel.getByRole("list", { name: "Quantity" })).toContainText("<img src=x");
  const pressure = panel.getByRole("button", { name: "3 MPa" });
  await pressure.click();
  await expect.poll(() => shownIsInView(page)).toBe(true);

  await page.getByRole("button", { name: "Claims" }).click();
  await pressure.click();
  await expect(panel.getByText("The page has changed")).toBeVisible();
  await clickToolbarButton(page);
  await expect.poll(() => marked(page, "quantity")).toEqual([expect.stringContaining("5 g")]);

  await panel.close();
  await expect.poll(() => page.evaluate(() => CSS.highlights.size)).toBe(0);
});

test("the threshold of probability decides which sentences are marked", async ({ page, read }) => {
  const panel = await read("/google-patents.html");
  await expect.poll(() => sentences(page, "problem")).not.toBe("");
  await panel.getByRole("slider").fill("100");
  await expect.poll(() => sentences(page, "problem")).toBe("");
  await expect(panel.getByText("None is marked")).toBeVisible();
});

test("a page without text says so, and another site needs a click of its own", async ({ page, read }) => {
  const panel = await read("/empty.html");
  await expect(panel.getByText("This page shows no text")).toBeVisible();

  using another = await website(() => "<pre>The frame weighs\n5\nkg.\n\nIt has 7\n\nm parts.</pre>");
  await page.goto(another.url);
  await panel.getByRole("button", { name: "Read again" }).click();
  await expect(panel.getByText("This page cannot be read yet")).toBeVisible();
  await clickToolbarButton(page);
  await expect.poll(() => marked(page, "quantity")).toEqual(["5 kg"]);
});

test("the first click asks for the server, which is kept once its key is right", async ({
  context,
  page,
  locked,
  site,
}) => {
  await page.goto(`${site}/espacenet.html`);
  const panel = await openPanel(page);
  await connect(panel, site);
  await expect(panel.getByText("No priorlight server answered")).toBeVisible();
  await connect(panel, locked.url, "a-key-that-is-wrong");
  await expect(panel.getByText("needs another API key")).toBeVisible();
  expect(await marked(page, "quantity")).toEqual([]);
  await connect(panel, locked.url, locked.key);
  await expect.poll(() => marked(page, "quantity")).toContain("12 mm");

  const options = await openOptions(context);
  await expect(options.getByLabel("Server address")).toHaveValue(locked.url);
  await expectAccessible(options);
  expect(await options.evaluate(() => chrome.permissions.getAll())).toEqual({
    origins: [],
    permissions: ["activeTab", "storage", "scripting", "sidePanel"],
  });
});
