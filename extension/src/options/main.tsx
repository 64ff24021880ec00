import { render } from "preact";
import { savedServer } from "../server.ts";
import { ServerForm } from "./ServerForm.tsx";

render(
  <main class="options">
    <h1>priorlight options</h1>
    <ServerForm saved={await savedServer()} />
  </main>,
  document.body,
);
