import { useLayoutEffect, useState } from "preact/hooks";
import type { Server } from "../server.ts";
import { Outcome, useTask } from "../task.tsx";
import { type Finding, findingsIn } from "./findings.ts";
import { Marks } from "./Marks.tsx";
import { Novelty } from "./Novelty.tsx";
import { Question } from "./Question.tsx";
import { openTab, type Tab } from "./tab.ts";

export function Panel({ tabId, server }: { tabId: number; server: Server }) {
  const [reading, run] = useTask<{ tab: Tab; findings: Finding[] }>();
  const [turn, setTurn] = useState(0);
  const [selection, setSelection] = useState("");
  const [changed, setChanged] = useState(false);
  const readAgain = () => setTurn((last) => last + 1);

  useLayoutEffect(() => {
    const onClick = ({ id }: chrome.tabs.Tab) => id === tabId && readAgain();
    chrome.action.onClicked.addListener(onClick);
    return () => chrome.action.onClicked.removeListener(onClick);
  }, [tabId]);

  useLayoutEffect(() => {
    const replaced = new AbortController();
    const events = { onSelection: setSelection, onChange: () => setChanged(true) };
    setChanged(false);
    run(
      openTab(tabId, events, replaced.signal).then(async (tab) => ({
        tab,
        findings: await findingsIn(tab.text, server),
      })),
    );
    return () => replaced.abort();
  }, [tabId, server, turn]);

  const current = changed ? undefined : reading.value;
  return (
    <main class="panel">
      <header>
        <h1>Server {new URL(server.address).host}</h1>
        <button type="button" onClick={readAgain}>
          Read again
        </button>
        <button type="button" onClick={() => chrome.runtime.openOptionsPage()}>
          Options
        </button>
      </header>
      <Outcome task={reading} busy="Reading the page…">
        {() => changed && <p class="quiet">The page has changed. Choose Read again to mark what it shows now.</p>}
      </Outcome>
      {current && (
        <>
          <Question tab={current.tab} server={server} />
          <Novelty claim={selection} server={server} />
          <Marks {...current} />
        </>
      )}
    </main>
  );
}
