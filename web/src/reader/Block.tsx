import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Passage, TextField } from "../api/schema.d.ts";
import { PassageView } from "./PassageView.tsx";
import { type Marking, spansOf } from "./spans.ts";
import type { Target } from "./state.ts";

interface Props {
  field: TextField;
  passages: Passage[];
  from: number;
  to: number;
  marking: Marking;
  target?: Target;
}

const LINE_CHARACTERS = 90;

/**
 * A run of passages, which keeps a patent of any size quick. Until it first nears the screen it is plain text, which
 * the browser can search but does not lay out.
 */
export function Block({ field, passages, from, to, marking, target }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(from === 0);
  const marked = seen || target !== undefined;

  useLayoutEffect(() => {
    box.current?.addEventListener("contentvisibilityautostatechange", (event) => {
      if (!(event as ContentVisibilityAutoStateChangeEvent).skipped) setSeen(true);
    });
  }, []);

  return useMemo(() => {
    const own = passages.slice(from, to);
    const lines = own.reduce((sum, { text }) => sum + 1 + text.length / LINE_CHARACTERS, 0);
    return (
      <div ref={box} class="block" style={{ "--lines": lines }}>
        {own.map((passage, offset) => {
          const place = { field, index: from + offset };
          const spans = marked ? spansOf(passage, place, marking, target) : undefined;
          return <PassageView key={place.index} passage={passage} place={place} spans={spans} />;
        })}
      </div>
    );
  }, [passages, marked, marked && marking, target]);
}
