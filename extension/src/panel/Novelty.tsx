import { useState } from "preact/hooks";
import type { Server } from "../server.ts";

/** The claim goes by message once the workbench says that it listens: an address would stay in the history. */
function sendToWorkbench(claim: string, { address }: Server): boolean {
  const workbench = open(`${address}/#/novelty`);
  addEventListener("message", function handOver({ source, data }) {
    if (source !== workbench || data?.type !== "priorlight:ready") return;
    removeEventListener("message", handOver);
    workbench?.postMessage({ type: "priorlight:claim", claim }, new URL(address).origin);
  });
  return workbench !== null;
}

export function Novelty({ claim, server }: { claim: string; server: Server }) {
  const [blocked, setBlocked] = useState(false);
  return (
    <section>
      <h2>Novelty search</h2>
      <div class="row">
        <p class={claim ? "claim" : "claim quiet"}>{claim || "Select a claim on the page."}</p>
        <button type="button" disabled={!claim} onClick={() => setBlocked(!sendToWorkbench(claim, server))}>
          Find prior art
        </button>
      </div>
      {blocked && <p class="fault">The browser did not open the workbench. Allow pop-ups for this extension.</p>}
    </section>
  );
}
