/** The user's own server: where it is, and calls to it. */

import createClient from "openapi-fetch";
import type { Problem, paths } from "../../web/src/api/schema.d.ts";

export interface Server {
  address: string;
  key: string;
}

export async function savedServer(): Promise<Server | null> {
  const { server } = await chrome.storage.local.get<{ server?: Server }>("server");
  return server ?? null;
}

export function saveServer(server: Server): Promise<void> {
  return chrome.storage.local.set({ server });
}

export function api({ address, key }: Server) {
  // A redirect could carry the page's text to another host.
  const client = createClient<paths>({
    baseUrl: address,
    redirect: "error",
    headers: key ? { authorization: `Bearer ${key}` } : {},
  });
  const absent = new Error(`No priorlight server answered at ${address}. Check that "priorlight serve" runs there.`);
  client.use({
    onError: () => absent,
    onResponse: ({ response }) => {
      if (!response.headers.get("content-type")?.includes("json")) throw absent;
      if (response.status === 401) throw new Error(`${address} needs ${key ? "another" : "an"} API key.`);
    },
  });
  return client;
}

/** The body of a successful call. Any other is thrown, in the server's own words. */
export async function answerOf<T>(call: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await call;
  if (data === undefined) throw new Error(error?.detail ?? `The server answered with status ${response.status}.`);
  return data;
}
