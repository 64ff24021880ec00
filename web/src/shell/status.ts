import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Status } from "../api/schema.d.ts";

const BUSY_MS = 1000;
const IDLE_MS = 30_000;

/** Undefined until the server has answered, and while it is down. */
export const status = signal<Status | undefined>();

export async function refreshStatus() {
  status.value = await answer(api.GET("/v1/status")).catch(() => undefined);
}

export function useStatusPolling() {
  const busy = Boolean(status.value?.unfinished_jobs.length);
  useEffect(() => {
    refreshStatus();
    const timer = setInterval(refreshStatus, busy ? BUSY_MS : IDLE_MS);
    return () => clearInterval(timer);
  }, [busy]);
}
