/** How soon the workbench paints, and how evenly it scrolls: `node benchmarks/workbench.ts SERVER LARGE_PATENT`. */
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../tests/browser/chromium.ts";

const QUERIES = [
  "battery",
  "examples:(150-200 K)",
  "anneal* NEAR8 500-600 °C",
  "claims:(thickness WITH 10-50 nm)",
  "antibody AND pH 6-8",
  "ipc:G06F AND neural",
  '"fuel cell*"',
  "semiconductor SAME substrate",
  "advantage:efficiency",
  "*",
];
const CLAIMS = [
  "An electrode comprising: a lithium oxide particle; and a coating on the particle 10 to 50 nm thick.",
  "A method comprising: receiving an image; detecting an object with a neural network; and braking a vehicle.",
  "A stent comprising: a tubular body of nitinol; and a polymer coating that releases a drug.",
];
const FRAMES = 300;
const PIXELS_A_FRAME = 100;

/** Milliseconds from the last byte of the route's answer to the end of the first frame that has a new `selector`. */
async function paintDelay(page: Page, route: string, selector: string, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(
    ([path, wanted]) => {
      performance.clearResourceTimings();
      const { promise, resolve } = Promise.withResolvers<number>();
      const look = () => {
        const timings = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
        const answer = timings.find(({ name }) => name.endsWith(path));
        if (answer && document.querySelector(wanted)) setTimeout(() => resolve(performance.now() - answer.responseEnd));
        else requestAnimationFrame(look);
      };
      look();
      return { promise };
    },
    [route, selector] as const,
  );
  await act();
  return watch.evaluate(({ promise }) => promise);
}

/** The time between frames while the reader is scrolled from its middle. */
function frameTimes(page: Page): Promise<number[]> {
  return page.locator(".full-text").evaluate(
    async (pane, [frames, pixels]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const times = [];
      pane.scrollTop = pane.scrollHeight / 2;
      for (let last = await frame(); times.length < frames; ) {
        pane.scrollTop += pixels;
        const now = await frame();
        times.push(now - last);
        last = now;
      }
      return times;
    },
    [FRAMES, PIXELS_A_FRAME] as const,
  );
}

function summary(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] as number);
  return { runs: times.length, "median ms": at(0.5), "95% ms": at(0.95), "most ms": at(1) };
}

const [server, patent] = process.argv.slice(2);
if (!server || !patent) throw new Error("Give the server's address and the id of its largest patent.");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ baseURL: server, viewport: { width: 1440, height: 900 } });

const hits = [];
await page.goto("/");
for (const query of QUERIES) {
  const box = page.getByRole("textbox", { name: "Query" });
  await box.fill(query);
  hits.push(await paintDelay(page, "/v1/search", ".stack[aria-busy=false] .toolbar", () => box.press("Enter")));
  await page.locator("[aria-busy=true]").last().waitFor({ state: "detached" });
}

const maps = [];
await page.goto("/#/novelty");
for (const claim of CLAIMS) {
  const box = page.getByLabel("Claim or patent number");
  await box.fill(claim);
  maps.push(await paintDelay(page, "/v1/novelty", ".heat-map", () => box.press("Control+Enter")));
}

const opening = await paintDelay(page, `/v1/patents/${patent}`, ".full-text", () => page.goto(`/#/read/${patent}`));
await page.getByLabel("Claim tree").waitFor();
console.table({
  "hits painted after the answer": summary(hits),
  "heat map painted after the answer": summary(maps),
  "large patent painted after the answer": summary([opening]),
  "frame while it scrolls": summary(await frameTimes(page)),
});
await browser.close();
