/**
 * Times the extension from the click on its button to the marks on a patent of 80,000 characters.
 * Usage: npm run build && node benchmarks/extension.ts
 */

import assert from "node:assert/strict";
import { clickToolbarButton, launch, marked, setUp, website } from "../extension/tests/browser.ts";
import startServers from "../tests/browser/servers.ts";
import type { Patent } from "../web/src/api/schema.d.ts";

const CHARACTERS = 80_000;
const CLICKS = 7;

/** The sample patents' paragraphs, repeated until there are enough. */
async function paragraphs(server: string): Promise<string[]> {
  const ids = ["US20990000001A1", "US20990000004A1", "US20990000009A1", "US99000014B2"];
  const patents: Patent[] = await Promise.all(
    ids.map(async (id) => (await fetch(`${server}/v1/patents/${id}`)).json()),
  );
  const all = patents.flatMap(({ description = [] }) => description.map(({ text }) => text));
  const text = `${all.join("\0")}\0`;
  return text
    .repeat(Math.ceil(CHARACTERS / text.length))
    .slice(0, CHARACTERS)
    .split("\0");
}

await using stack = new AsyncDisposableStack();
stack.adopt(await startServers(), (stop) => stop?.());
const { server } = JSON.parse(process.env.PRIORLIGHT_TEST_SERVERS as string);
const body = (await paragraphs(server)).map(
  (text) => `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`,
);
const site = stack.use(await website(() => `<!doctype html><title>Patent</title>${body.join("\n")}`));
const context = stack.use(await launch());
await setUp(context, server);

const rows = [];
for (let click = 1; click <= CLICKS; click++) {
  const page = await context.newPage();
  await page.goto(`${site.url}/${click}`);
  const started = performance.now();
  await clickToolbarButton(page);
  // Polled on each frame, so the marks are being painted when this ends.
  await page.waitForFunction(() => CSS.highlights.get("priorlight-quantity")?.size);
  const milliseconds = Math.round(performance.now() - started);
  const [problems, quantities] = [(await marked(page, "problem")).length, (await marked(page, "quantity")).length];
  assert.ok(problems > 0, "No sentence was marked.");
  rows.push({ click, milliseconds, problems, quantities });
  await page.close();
}
console.table(rows);
console.log("The first click includes the server's loading of its models.");
