import { Download } from "lucide-preact";
import { answer, api } from "../api/client.ts";
import { download } from "../api/download.ts";
import type { JobAnswer } from "../api/schema.d.ts";
import { useAction } from "../api/useAction.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { count } from "../ui/format.ts";
import { Fault } from "../ui/Notices.tsx";

const LISTED = 100;

export function Rejections({ job: { id, rejected_count } }: { job: JobAnswer }) {
  const params = { path: { id } };
  const { data, error } = useAnswer({ id, rejected_count }, () => answer(api.GET("/v1/jobs/{id}", { params })));
  const action = useAction();
  const save = () => download("rejected.jsonl", api.GET("/v1/jobs/{id}/rejected", { params, parseAs: "blob" }));
  return (
    <section class="rejections" aria-label="Rejections">
      {data?.rejected.slice(0, LISTED).map(({ source, reason }) => (
        <p key={source + reason}>
          <code>{source}</code> {reason}
        </p>
      ))}
      {rejected_count > LISTED && <p class="quiet">The download has {count(rejected_count - LISTED)} more.</p>}
      <Fault error={error ?? action.error} />
      <button type="button" onClick={() => action.run(save)}>
        <Download />
        Download the rejected documents
      </button>
    </section>
  );
}
