/** Drives the built extension in Chromium as a user would. */

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type BrowserContext, chromium, expect, type Page } from "@playwright/test";
import { launchOptions } from "../../tests/browser/chromium.ts";

/** The id that the manifest's key gives, and that the server lets in. */
const ID = "idplpafeigfodaphhklpojcchejhjfbn";

export async function launch(): Promise<BrowserContext> {
  process.env.PW_CHROMIUM_ATTACH_TO_OTHER = "1"; // or Playwright does not see the side panel
  const context = await chromium.launchPersistentContext("", {
    ...launchOptions,
    viewport: null,
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [
      ...launchOptions.args,
      "--window-size=1366,768",
      "--enable-unsafe-extension-debugging", // lets a test click the toolbar button
      `--load-extension=${join(import.meta.dirname, "../dist")}`,
    ],
  });
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  // A click is lost if it comes while the extension is still being installed.
  await expect.poll(() => worker.evaluate("self.serviceWorker?.state")).toBe("activated");
  return context;
}

export async function openOptions(context: BrowserContext): Promise<Page> {
  const options = await context.newPage();
  await options.goto(`chrome-extension://${ID}/options.html`);
  return options;
}

export async function connect(form: Page, address: string, key = "") {
  await form.getByLabel("Server address").fill(address);
  await form.getByLabel("API key").fill(key);
  await form.getByRole("button", { name: "Connect" }).click();
}

export async function setUp(context: BrowserContext, address: string) {
  const options = await openOptions(context);
  await connect(options, address);
  await options.getByText("Connected and saved").waitFor();
  await options.close();
}

export async function clickToolbarButton(page: Page) {
  await page.bringToFront();
  const session = await page.context().browser()?.newBrowserCDPSession();
  const tabs = await session?.send("Target.getTargets", { filter: [{ type: "tab" }] });
  const tab = tabs?.targetInfos.find(({ url }) => url === page.url());
  if (!tab) throw new Error(`No tab shows ${page.url()}.`);
  await session?.send("Extensions.triggerAction", { id: ID, targetId: tab.targetId });
}

export async function openPanel(page: Page): Promise<Page> {
  await clickToolbarButton(page);
  const panel = () =>
    page
      .context()
      .pages()
      .find((one) => one.url().includes("/panel.html"));
  await expect.poll(panel).toBeDefined();
  return panel() as Page;
}

/** Serves pages from another origin than the server's. Their policy forbids them every connection and frame. */
export async function website(pageAt: (path: string) => string | undefined) {
  const policy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
  const server = createServer(({ url = "" }, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "content-security-policy": policy });
    response.end(pageAt(url));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The text under each range of a highlight. */
export function marked(page: Page, name: string): Promise<string[]> {
  return page.evaluate(
    (name) =>
      Array.from(CSS.highlights.get(`priorlight-${name}`) ?? [], ({ startContainer, startOffset, endOffset }) =>
        (startContainer as Text).data.slice(startOffset, endOffset).replace(/\s+/g, " "),
      ),
    name,
  );
}
