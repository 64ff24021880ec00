import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(program: string): string {
  const found = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!found) throw new Error(`Install Chromium: there is no "${program}" on PATH.`);
  return found;
}

export const launchOptions = { executablePath: onPath("chromium"), args: ["--disable-gpu", "--disable-quic"] };
