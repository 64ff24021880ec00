import { answer } from "./client.ts";

/** Saves the answer of a call made with `parseAs: "blob"`. A plain link could carry neither a body nor the key. */
export async function download(name: string, call: Parameters<typeof answer<Blob>>[0]) {
  const href = URL.createObjectURL(await answer(call));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
