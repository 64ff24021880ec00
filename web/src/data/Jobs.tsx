import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { JobAnswer } from "../api/schema.d.ts";
import { useAction } from "../api/useAction.ts";
import { count, counted, label, moment } from "../ui/format.ts";
import { Fault } from "../ui/Notices.tsx";
import { Table } from "../ui/Table.tsx";
import { Rejections } from "./Rejections.tsx";

const COLUMNS = ["Started", "What", "State", "Indexed", "Unchanged", "Rejected", "Action"];
const FILES_NAMED = 3;

function subject({ source, files, kind }: JobAnswer): string {
  if (source) return `Schedule ${source}`;
  return files.length > FILES_NAMED ? counted(files.length, "file") : files.join(", ") || label(kind);
}

function JobRow({ job, onChange }: { job: JobAnswer; onChange: () => void }) {
  const [open, setOpen] = useState(false);
  const action = useAction();
  const verb = job.state === "failed" ? "retry" : "cancel";
  const act = () => answer(api.POST(`/v1/jobs/{id}/${verb}`, { params: { path: { id: job.id } } })).then(onChange);
  return (
    <>
      <tr>
        <td class="figure">{moment(job.created)}</td>
        <td title={job.files.join("\n")}>{subject(job)}</td>
        <td>
          <span class={`state ${job.state}`}>{label(job.state)}</span>
          {job.state === "running" && <progress value={job.progress} aria-label="Progress" />}
          {job.error && <p class="quiet">{job.error}</p>}
          <Fault error={action.error} />
        </td>
        <td class="figure">{count(job.indexed)}</td>
        <td class="figure">{count(job.unchanged)}</td>
        <td class="figure">
          {job.rejected_count === 0 ? (
            0
          ) : (
            <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
              {counted(job.rejected_count, "rejection")}
            </button>
          )}
        </td>
        <td>
          {job.state !== "done" && (
            <button type="button" class="link" disabled={action.busy} onClick={() => action.run(act)}>
              {label(verb)}
            </button>
          )}
        </td>
      </tr>
      {open && (
        <tr>
          <td colSpan={COLUMNS.length}>
            <Rejections job={job} />
          </td>
        </tr>
      )}
    </>
  );
}

export function Jobs({ jobs, onChange }: { jobs: JobAnswer[]; onChange: () => void }) {
  if (jobs.length === 0) return null;
  return (
    <section>
      <h2>Latest jobs</h2>
      <Table name="Jobs" columns={COLUMNS}>
        {jobs.map((job) => (
          <JobRow key={job.id} job={job} onChange={onChange} />
        ))}
      </Table>
    </section>
  );
}
