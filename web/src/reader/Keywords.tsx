import { useState } from "preact/hooks";
import type { Keyword } from "../api/schema.d.ts";
import { searchAfresh } from "../search/state.ts";

const SHORT_LIST = 8;

export function Keywords({ keywords }: { keywords: Keyword[] }) {
  const [whole, setWhole] = useState(false);
  if (keywords.length === 0) return null;
  return (
    <section aria-label="Keywords">
      <h2>Keywords</h2>
      <div class="tags">
        {keywords.slice(0, whole ? undefined : SHORT_LIST).map(({ text }) => (
          <button
            key={text}
            type="button"
            title="Search for this keyword"
            onClick={() => searchAfresh({ text: `keyword:"${text}"` })}
          >
            {text}
          </button>
        ))}
        {keywords.length > SHORT_LIST && (
          <button type="button" class="link" onClick={() => setWhole(!whole)}>
            {whole ? "Fewer" : "More"}
          </button>
        )}
      </div>
    </section>
  );
}
