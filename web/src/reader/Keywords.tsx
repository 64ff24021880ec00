import type { Keyword } from "../api/schema.d.ts";
import { searchAfresh } from "../search/state.ts";

export function Keywords({ keywords }: { keywords: Keyword[] }) {
  if (keywords.length === 0) return null;
  return (
    <section aria-label="Keywords">
      <h2>Keywords</h2>
      <div class="tags">
        {keywords.map(({ text }) => (
          <button
            key={text}
            type="button"
            title="Search for this keyword"
            onClick={() => searchAfresh({ text: `keyword:"${text}"` })}
          >
            {text}
          </button>
        ))}
      </div>
    </section>
  );
}
