import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Starts real services once for all tests, unless `PRIORLIGHT_TEST_SERVERS` already names some. */
export default async function start() {
  if (process.env.PRIORLIGHT_TEST_SERVERS) return;
  const servers = spawn(".venv/bin/python", ["-m", "tests.browser.servers"], {
    cwd: join(import.meta.dirname, "../.."),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(servers, "exit");
  for await (const addresses of createInterface(servers.stdout)) {
    process.env.PRIORLIGHT_TEST_SERVERS = addresses;
    return async () => {
      servers.stdin.end();
      await ended;
    };
  }
  throw new Error("The services did not start. Their log is above.");
}
