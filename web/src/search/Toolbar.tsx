import { AlertButton } from "../alerts/AlertButton.tsx";
import type { Sort } from "../api/schema.d.ts";
import { SaveSetButton } from "../projects/SaveSetButton.tsx";
import { Check } from "../ui/Check.tsx";
import { counted } from "../ui/format.ts";
import { ExportHits } from "./ExportHits.tsx";
import { type SearchState, search, selectionOf } from "./state.ts";
import type { Page } from "./usePages.ts";

const SORTS: Record<Sort, string> = {
  relevance: "Most relevant",
  "-published": "Published last",
  published: "Published first",
  "-filed": "Filed last",
  filed: "Filed first",
  "-priority": "Latest priority",
  priority: "Earliest priority",
};

export function Toolbar({ state, page }: { state: SearchState; page: Page }) {
  const selection = selectionOf(state);
  return (
    <div>
      <div class="row toolbar">
        <h2 aria-live="polite">
          {counted(page.total, "hit")}
          {page.family_count !== undefined && ` in ${counted(page.family_count, "family", "families")}`}
        </h2>
        <Check label="By family" checked={state.families} onChange={(families) => search({ families })} />
        <select
          aria-label="Order"
          value={state.sort}
          onChange={(event) => search({ sort: event.currentTarget.value as Sort })}
        >
          {Object.entries(SORTS).map(([sort, label]) => (
            <option key={sort} value={sort}>
              {label}
            </option>
          ))}
        </select>
        <SaveSetButton selection={selection} />
        <AlertButton watched={selection} />
        <ExportHits selection={selection} sort={state.sort} total={page.total} />
      </div>
      <details class="quiet">
        <summary>Exactly what was searched</summary>
        <code>{page.parsed}</code>
      </details>
    </div>
  );
}
