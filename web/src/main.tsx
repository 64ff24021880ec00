import { render } from "preact";
import { App } from "./shell/App.tsx";
import { acceptClaims } from "./shell/handover.ts";
import { followHistory } from "./shell/place.ts";
import "./styles/index.css";

followHistory();
render(<App />, document.body);
acceptClaims();
