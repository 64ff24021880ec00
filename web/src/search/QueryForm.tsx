import { Search } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { Check } from "../ui/Check.tsx";
import { submitted } from "../ui/forms.ts";
import { useShortcuts } from "../ui/useShortcuts.ts";
import { QueryBox } from "./QueryBox.tsx";
import { type SearchState, type Selection, search, selectionOf } from "./state.ts";

const PAUSE_MS = 250;

export const explain = (body: Selection) => answer(api.POST("/v1/explain", { body }));

export function QueryForm({ state, shown }: { state: SearchState; shown: boolean }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(state.text);
  const reading = useAnswer(text.trim() ? selectionOf({ ...state, text, filters: [] }) : undefined, explain, PAUSE_MS);
  const focus = () => box.current?.focus();
  const searchWith = (changes: Partial<SearchState>) =>
    search({ text: text.trim(), filters: text.trim() === state.text ? state.filters : [], ...changes });

  useLayoutEffect(() => setText(state.text), [state.text, state.asked]);
  useEffect(() => void (shown && !state.text && focus()), [shown]);
  useShortcuts(shown ? { "/": focus } : {});

  return (
    <form class="query-form" onSubmit={submitted(() => searchWith({}))}>
      <QueryBox box={box} text={text} faultAt={reading.error?.position} onInput={setText} />
      <button type="submit" class="primary">
        <Search />
        Search
      </button>
      <div class="query-notes">
        <p id="query-reading" class={reading.error ? "wrong" : "quiet"} aria-live="polite">
          {reading.error?.message ?? (reading.data && `Finds ${reading.data.plain}`)}
        </p>
        {state.project && (
          <a class="quiet" href="#/projects">
            Project: {state.project}
          </a>
        )}
        <Check
          label="Approximate values"
          tip="Widens values marked “about”, and reads “room temperature” as 20 to 25 °C"
          checked={state.approximate}
          onChange={(approximate) => searchWith({ approximate })}
        />
        <Check
          label="USPTO syntax"
          tip="Follows the rules of Patent Public Search, where a space is OR"
          checked={state.dialect === "ppubs"}
          onChange={(ppubs) => searchWith({ dialect: ppubs ? "ppubs" : "default" })}
        />
      </div>
    </form>
  );
}
