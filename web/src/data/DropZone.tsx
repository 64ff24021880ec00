import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAction } from "../api/useAction.ts";
import { Fault } from "../ui/Notices.tsx";

function upload(files: File[]) {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  // The generated type has one string where the route takes any number of files.
  return answer(api.POST("/v1/ingest", { body: { file: "" }, bodySerializer: () => form }));
}

export function DropZone({ onQueued }: { onQueued: () => void }) {
  const action = useAction();
  const [hovered, setHovered] = useState(false);
  const take = (files?: FileList | null) => files?.length && action.run(() => upload([...files]).then(onQueued));
  return (
    <>
      <label
        class={hovered ? "drop-zone hovered" : "drop-zone"}
        onDragOver={(event) => {
          event.preventDefault();
          setHovered(true);
        }}
        onDragLeave={() => setHovered(false)}
        onDrop={(event) => {
          event.preventDefault();
          setHovered(false);
          take(event.dataTransfer?.files);
        }}
      >
        <Upload />
        <b>{action.busy ? "Uploading…" : "Drop files here, or choose some"}</b>
        <span class="quiet">USPTO and EPO XML, JSON Lines, tables, PDF, Word and text, alone or in archives</span>
        <input
          type="file"
          class="unseen"
          multiple
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = "";
          }}
        />
      </label>
      <Fault error={action.error} />
    </>
  );
}
