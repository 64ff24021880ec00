import { render } from "preact";
import { ServerForm } from "../options/ServerForm.tsx";
import { savedServer } from "../server.ts";
import { Panel } from "./Panel.tsx";
import "../marks.css";
import "./panel.css";

const tabId = Number(new URLSearchParams(location.search).get("tab"));

async function show() {
  const server = await savedServer();
  render(
    server ? (
      <Panel tabId={tabId} server={server} />
    ) : (
      <main class="options">
        <h1>Connect to your server</h1>
        <ServerForm saved={null} />
      </main>
    ),
    document.body,
  );
}

chrome.storage.local.onChanged.addListener(show);
await show();
