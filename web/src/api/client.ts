import createClient from "openapi-fetch";
import { askForKey, key } from "./key.ts";
import type { Problem, paths } from "./schema.d.ts";

export class ApiError extends Error {
  /** The code point of the query at which the fault lies. */
  readonly position?: number;

  constructor(problem: Pick<Problem, "detail" | "position">) {
    super(problem.detail);
    this.position = problem.position ?? undefined;
  }
}

async function send(request: Request): Promise<Response> {
  const [attempt, sent] = [request.clone(), key.value];
  if (sent) attempt.headers.set("authorization", `Bearer ${sent}`);
  const response = await fetch(attempt).catch(() => {
    throw new ApiError({ detail: "The server does not answer. Check that priorlight is running, and try again." });
  });
  if (response.status !== 401) return response;
  if (sent === key.value) await askForKey();
  return send(request);
}

export const api = createClient<paths>({ baseUrl: new URL(".", location.href).href, fetch: send });

/** The data of a call to `api`. A refusal is thrown as an `ApiError`. */
export async function answer<T>(call: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await call;
  if (response.ok) return data as T;
  throw new ApiError(error?.detail ? error : { detail: `The server answered with status ${response.status}.` });
}
