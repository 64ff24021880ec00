/** The panel's line to the page beside it. */

import styles from "../marks.css?inline";
import type { Mark, PageText, Span, ToPage, ToPanel } from "../messages.ts";

export interface Tab {
  text: PageText;
  mark(marks: Mark[]): void;
  show(span: Span): void;
}

export interface TabEvents {
  onSelection(text: string): void;
  /** The text that was read is no longer on the page. */
  onChange(): void;
}

const NO_ACCESS =
  "This page cannot be read yet. Click the priorlight button in the toolbar. The browser's own pages stay closed to extensions.";

/** Reads the page. When `signal` aborts, or the panel closes, the page loses its marks. */
export async function openTab(tabId: number, events: TabEvents, signal: AbortSignal): Promise<Tab> {
  const target = { tabId };
  await Promise.all([
    chrome.scripting.insertCSS({ target, css: styles }),
    chrome.scripting.executeScript({ target, files: ["page.js"] }),
  ]).catch((cause) => {
    throw new Error(NO_ACCESS, { cause });
  });
  signal.throwIfAborted();
  const port = chrome.tabs.connect(tabId, { frameId: 0 });
  const { promise: text, resolve, reject } = Promise.withResolvers<PageText>();
  let connected = true;
  const send = (message: ToPage) => connected && port.postMessage(message);

  signal.addEventListener("abort", () => {
    connected = false;
    port.disconnect();
  });
  port.onDisconnect.addListener(() => {
    connected = false;
    reject(new Error(NO_ACCESS, { cause: chrome.runtime.lastError }));
    events.onChange();
  });
  port.onMessage.addListener((message: ToPanel) => {
    if (message.type === "text") resolve(message.text);
    else if (message.type === "selection") events.onSelection(message.text);
    else events.onChange();
  });
  return {
    text: await text,
    mark: (marks) => send({ type: "mark", marks }),
    show: (span) => send({ type: "show", span }),
  };
}
