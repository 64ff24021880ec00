import { searchClaim } from "../novelty/state.ts";

/** Fixed by the public key in the extension's manifest. */
const EXTENSION = "chrome-extension://idplpafeigfodaphhklpojcchejhjfbn";

/** The extension opens this page and posts the selected claim to it, which keeps the claim out of the URL. */
export function acceptClaims() {
  addEventListener("message", ({ origin, data }) => {
    if (origin === EXTENSION && data.type === "priorlight:claim") searchClaim({ claim: data.claim });
  });
  window.opener?.postMessage({ type: "priorlight:ready" }, EXTENSION);
}
