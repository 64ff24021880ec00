import { giveKey, key, keyRequest } from "../api/key.ts";
import { FormDialog } from "../ui/FormDialog.tsx";

export function KeyDialog() {
  if (!keyRequest.value) return null;
  return (
    <FormDialog
      title="This server needs an API key"
      verb="Continue"
      onSubmit={async ({ given = "" }) => giveKey(given.trim())}
    >
      {key.value && (
        <p class="notice fault" role="alert">
          The server did not accept that key.
        </p>
      )}
      <label>
        API key
        <input name="given" type="password" pattern="[ -~]+" autocomplete="current-password" required />
      </label>
      <p class="quiet">Whoever runs the server can give you one. It is kept in this tab until you close it.</p>
    </FormDialog>
  );
}
