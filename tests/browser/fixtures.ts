import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

interface Servers {
  /** The address of a service that holds the samples and needs no key. Tests must not change its documents. */
  server: string;
  /** A service that needs a key, and starts empty. */
  locked: { url: string; key: string };
}

const servers = (): Servers => JSON.parse(process.env.PRIORLIGHT_TEST_SERVERS as string);

/** Chromium logs every answer from 400 to 499, also those that the page asked for and explains. */
const REFUSAL = /^Failed to load resource: the server responded with a status of 4/;

export const test = base.extend<Servers & { quietConsole: undefined }>({
  server: async ({ browserName: _ }, use) => use(servers().server),
  locked: async ({ browserName: _ }, use) => use(servers().locked),
  baseURL: async ({ server }, use) => use(server),
  quietConsole: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => {
        const refusal = REFUSAL.test(message.text()) && message.location().url.includes("/v1/");
        if (message.type() === "error" && !refusal) errors.push(message.text());
      });
      await use(undefined);
      expect(errors, "console errors").toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

export { expect };
