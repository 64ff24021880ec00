import { Database } from "lucide-preact";
import { answer, api } from "../api/client.ts";
import { useAction } from "../api/useAction.ts";
import { path } from "../shell/place.ts";
import { refreshStatus, status } from "../shell/status.ts";
import { Blank } from "../ui/Blank.tsx";
import { Fault } from "../ui/Notices.tsx";

export function FirstSteps() {
  const action = useAction();
  const indexing = action.busy || Boolean(status.value?.unfinished_jobs.length);
  return (
    <Blank icon={Database} title="The index is empty">
      <p>Add patents to search them. To look around first, load a few made-up ones.</p>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={indexing}
          onClick={() => action.run(() => answer(api.POST("/v1/samples")).then(refreshStatus))}
        >
          {indexing ? "Indexing…" : "Load the samples"}
        </button>
        {path.value !== "/data" && <a href="#/data">Add your own files</a>}
      </div>
      <Fault error={action.error} />
    </Blank>
  );
}
