import { useState } from "preact/hooks";
import { counted } from "../../../web/src/ui/format.ts";
import { answerOf, api, type Server, saveServer } from "../server.ts";
import { Outcome, useTask } from "../task.tsx";

const USUAL_ADDRESS = "http://127.0.0.1:8000";

/** An address is kept only once priorlight has answered there, so a slip sends no page to a stranger. */
async function connect(address: string, key: string): Promise<number> {
  const { origin, pathname } = new URL(address);
  const server = { address: origin + pathname.replace(/\/$/, ""), key: key.trim() };
  const { documents } = await answerOf(api(server).GET("/v1/status"));
  if (typeof documents !== "number") throw new Error(`What answered at ${server.address} is not priorlight.`);
  await saveServer(server);
  return documents;
}

export function ServerForm({ saved }: { saved: Server | null }) {
  const [address, setAddress] = useState(saved?.address ?? USUAL_ADDRESS);
  const [key, setKey] = useState(saved?.key ?? "");
  const [task, run] = useTask<number>();

  function submit(event: Event) {
    event.preventDefault();
    run(connect(address, key));
  }

  return (
    <form onSubmit={submit}>
      <p>When you click the button, the text of that page goes to this server, and nowhere else. It is not stored.</p>
      <label>
        Server address
        <input
          type="url"
          required
          pattern="https?://.+"
          title="An address that starts with http:// or https://"
          value={address}
          onInput={(event) => setAddress(event.currentTarget.value)}
        />
        <small>
          As printed by <code>priorlight serve</code>.
        </small>
      </label>
      <label>
        API key
        <input type="password" autocomplete="off" value={key} onInput={(event) => setKey(event.currentTarget.value)} />
        <small>Only if the server has keys. A read key is enough.</small>
      </label>
      <button type="submit" class="primary">
        Connect
      </button>
      <Outcome task={task} busy="Connecting…">
        {(documents) => <p>Connected and saved. The index holds {counted(documents, "document")}.</p>}
      </Outcome>
    </form>
  );
}
