import { Star } from "lucide-preact";
import { type NoveltyState, searchClaim, showChart, toggleMark } from "./state.ts";

export function MarkButton({ state, id }: { state: NoveltyState; id: string }) {
  return (
    <button
      type="button"
      class="icon star"
      title={`Mark ${id} as relevant`}
      aria-pressed={state.marked.includes(id)}
      onClick={() => toggleMark(id)}
    >
      <Star />
    </button>
  );
}

export function MarkedDocuments({ state }: { state: NoveltyState }) {
  const { marked, request } = state;
  const leaning = request.like ?? [];
  if (marked.length === 0 && leaning.length === 0) return null;
  return (
    <section class="row" aria-label="Marked as relevant">
      <span class="quiet">Marked as relevant</span>
      {marked.map((id) => (
        <button key={id} type="button" class="chip" onClick={() => showChart(state, { id })}>
          {id}
        </button>
      ))}
      {String(marked) === String(leaning) ? (
        <span class="quiet">The search leans towards these, and leaves them out of the list.</span>
      ) : (
        <button type="button" onClick={() => searchClaim({ ...request, like: marked }, marked)}>
          {marked.length > 0 ? "Find more like these" : "Search without marks"}
        </button>
      )}
    </section>
  );
}
