import { answer, api } from "../api/client.ts";
import type { Status } from "../api/schema.d.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { refreshStatus, status } from "../shell/status.ts";
import { count, counted } from "../ui/format.ts";
import { Fault, Warnings } from "../ui/Notices.tsx";
import { DropZone } from "./DropZone.tsx";
import { FirstSteps } from "./FirstSteps.tsx";
import { Jobs } from "./Jobs.tsx";
import { Schedules } from "./Schedules.tsx";

const warningsOf = ({ has_workers, stale_documents }: Status) => [
  ...(has_workers ? [] : ["No worker is running, so jobs wait."]),
  ...(stale_documents ? [`Waiting to be enriched by newer models: ${counted(stale_documents, "document")}.`] : []),
];

export function DataScreen() {
  const now = status.value;
  // Every step of a job shows in the status, which is polled anyway.
  const jobs = useAnswer(now ?? "unknown", () => answer(api.GET("/v1/jobs")));
  const refresh = () => refreshStatus().then(jobs.reload);
  return (
    <div class="page stack">
      <div class="row toolbar">
        <h1>Data</h1>
        {now && (
          <span class="quiet">
            {counted(now.documents, "document")}, {count(Math.ceil(now.index_bytes / 1e6))} MB on disk
          </span>
        )}
      </div>
      {now && <Warnings warnings={warningsOf(now)} />}
      {now?.documents === 0 && <FirstSteps />}
      <DropZone onQueued={refresh} />
      <Fault error={jobs.error} />
      <Jobs jobs={jobs.data ?? []} onChange={refresh} />
      <Schedules onQueued={refresh} />
    </div>
  );
}
