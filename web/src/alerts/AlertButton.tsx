import { Bell } from "lucide-preact";
import { answer, api } from "../api/client.ts";
import type { AlertRequest } from "../api/schema.d.ts";
import { go } from "../shell/place.ts";
import { DialogButton } from "../ui/FormDialog.tsx";
import type { Fields } from "../ui/forms.ts";

export function AlertButton({ watched }: { watched: Omit<AlertRequest, "name"> }) {
  async function create({ name = "" }: Fields) {
    const alert = await answer(api.POST("/v1/alerts", { body: { ...watched, name: name.trim() } }));
    go("/alerts", { alert: alert.name });
  }
  return (
    <DialogButton
      face={
        <>
          <Bell />
          Alert
        </>
      }
      title="Watch this search"
      verb="Create alert"
      onSubmit={create}
    >
      <label>
        Name
        <input name="name" maxLength={100} autocomplete="off" required />
      </label>
      <p class="quiet">From now on, what each ingestion adds to this search is listed under Alerts.</p>
    </DialogButton>
  );
}
