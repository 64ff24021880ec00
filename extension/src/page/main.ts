/** Runs inside the page, for as long as a panel is connected. It reads the DOM and never changes it. */

import { byField, KINDS, type Span, type ToPage, type ToPanel } from "../messages.ts";
import { readPage } from "./reading.ts";
import { scrollTo } from "./scrolling.ts";

declare global {
  var priorlightListens: boolean | undefined;
}

const PREFIX = "priorlight-";

function paint(name: string, ranges: StaticRange[], priority: number) {
  const highlight = new Highlight();
  highlight.priority = priority;
  for (const range of ranges) highlight.add(range);
  CSS.highlights.set(PREFIX + name, highlight);
}

function serve(port: chrome.runtime.Port) {
  const page = readPage(document.body ?? document.documentElement);
  const send = (message: ToPanel) => port.postMessage(message);
  const sendSelection = () => send({ type: "selection", text: String(getSelection()).trim() });
  const rangesOf = ({ field, index, start, end }: Span) => page[field][index]?.ranges(start, end) ?? [];

  function show(span: Span) {
    const ranges = rangesOf(span);
    if (!ranges[0] || !page[span.field][span.index]?.isIntact()) return send({ type: "changed" });
    paint("shown", ranges, 2);
    scrollTo(ranges[0]);
  }

  function leave() {
    connected.abort();
    port.disconnect();
    for (const name of [...CSS.highlights.keys()]) if (name.startsWith(PREFIX)) CSS.highlights.delete(name);
  }

  port.onMessage.addListener((message: ToPage) => {
    if (message.type === "show") return show(message.span);
    for (const kind of KINDS) {
      const ranges = message.marks.flatMap((mark) => (mark.kind === kind ? rangesOf(mark.span) : []));
      paint(kind, ranges, kind === "quantity" ? 1 : 0);
    }
  });
  const connected = new AbortController();
  port.onDisconnect.addListener(leave);
  addEventListener("pagehide", leave, { signal: connected.signal });
  document.addEventListener("selectionchange", sendSelection, { signal: connected.signal });
  send({ type: "text", text: byField((field) => page[field].map(({ text, kind }) => ({ text, kind }))) });
  sendSelection();
}

// Each reading puts this script into the page again.
if (!globalThis.priorlightListens) chrome.runtime.onConnect.addListener(serve);
globalThis.priorlightListens = true;
