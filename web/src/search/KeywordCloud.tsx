import type { FacetValue } from "../api/schema.d.ts";
import { counted } from "../ui/format.ts";
import { narrow } from "./state.ts";

/** `keywords` come with the most telling first, and that sets their size. */
export function KeywordCloud({ keywords }: { keywords: FacetValue[] }) {
  if (keywords.length === 0) return null;
  const sized = keywords.map((keyword, rank) => ({ ...keyword, weight: (1 - rank / keywords.length) ** 3 }));
  return (
    <section aria-label="Keywords">
      <h2>Keywords</h2>
      <div class="cloud">
        {sized
          .toSorted((a, b) => a.value.localeCompare(b.value))
          .map(({ value, query, count, weight }) => (
            <button
              key={value}
              type="button"
              title={counted(count, "hit")}
              style={{ "--weight": weight }}
              onClick={() => narrow({ label: `Keyword: ${value}`, query })}
            >
              {value}
            </button>
          ))}
      </div>
    </section>
  );
}
