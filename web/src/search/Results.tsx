import { SearchX } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { Sets } from "../projects/Sets.tsx";
import { Blank } from "../ui/Blank.tsx";
import { Fault, Warnings } from "../ui/Notices.tsx";
import { useShortcuts } from "../ui/useShortcuts.ts";
import { Facets } from "./Facets.tsx";
import { Filters } from "./Filters.tsx";
import { History } from "./History.tsx";
import { HitCard } from "./HitCard.tsx";
import { KeywordCloud } from "./KeywordCloud.tsx";
import { Spreads } from "./Spreads.tsx";
import { type SearchState, selectionOf } from "./state.ts";
import { Toolbar } from "./Toolbar.tsx";
import { usePages } from "./usePages.ts";

const FACET_VALUES = 24;

export function Results({ state, shown }: { state: SearchState; shown: boolean }) {
  const list = useRef<HTMLDivElement>(null);
  const { first, pages, more, showMore } = usePages(state);
  const answered = first.data?.state ?? state;
  const selection = selectionOf(answered);
  const families = pages.flatMap((page) => page.families);
  const documents = families.flatMap(({ hits }) => hits.map(({ id }) => id));
  // The side panels wait for the hits, so that they do not slow them.
  const counted = first.data?.total ? answered : undefined;
  const facets = useAnswer(counted, () =>
    answer(api.POST("/v1/facets", { body: { ...selection, size: FACET_VALUES } })),
  );

  function step(by: number) {
    const links = [...(list.current?.querySelectorAll<HTMLElement>("h3 a") ?? [])];
    const next = links[links.indexOf(document.activeElement as HTMLElement) + by];
    next?.focus({ preventScroll: true });
    next?.closest("article")?.scrollIntoView({ block: "nearest" });
  }
  useShortcuts(shown ? { j: () => step(1), k: () => step(-1) } : {});
  useLayoutEffect(() => void list.current?.scrollTo(0, 0), [first.data]);

  return (
    <div class="panes results">
      <aside aria-label="Facets" aria-busy={facets.loading}>
        <Fault error={facets.error} />
        {facets.data && <Facets facets={facets.data.facets} />}
      </aside>
      <div ref={list} class="stack" aria-busy={first.loading}>
        {first.data && <Toolbar state={state} page={first.data} />}
        <Filters filters={state.filters} />
        <Fault error={first.error} />
        <Warnings warnings={[...new Set(pages.flatMap((page) => page.warnings))]} />
        {first.data?.total === 0 && (
          <Blank icon={SearchX} title="No document matches">
            <p>Widen a range, truncate a word with *, or loosen the proximity.</p>
          </Blank>
        )}
        {families.map(({ hits, others }) => (
          <div key={hits[0]?.id} class="card">
            {hits.map((hit) => (
              <HitCard key={hit.id} hit={hit} reader={{ id: hit.id, selection, documents }} />
            ))}
            {others.length > 0 && <p class="relatives quiet">Also in this family: {others.join(", ")}</p>}
          </div>
        ))}
        <Fault error={more.error} />
        {showMore && (
          <button type="button" disabled={more.busy || first.loading} onClick={showMore}>
            Show more
          </button>
        )}
      </div>
      <aside aria-label="Overview">
        {counted && <Spreads selection={selection} />}
        {state.project && <Sets project={state.project} asked={state.asked} />}
        <KeywordCloud keywords={facets.data?.facets.keyword?.values ?? []} />
        <History />
      </aside>
    </div>
  );
}
