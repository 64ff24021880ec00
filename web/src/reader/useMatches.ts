import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { allOf, type Selection } from "../search/state.ts";
import { isTextField, type Target } from "./state.ts";

export type Match = Required<Target>;

const MOST_PASSAGES = 10_000;

async function findMatches({ id, selection }: { id: string; selection: Selection }): Promise<Match[]> {
  const body = { ...selection, query: allOf([selection.query, `id:"${id}"`]), evidence: MOST_PASSAGES };
  const { hits } = await answer(api.POST("/v1/search", { body }));
  const evidence = hits.find((hit) => hit.id === id)?.evidence ?? [];
  return evidence.flatMap(({ field, index = 0, marks }) =>
    isTextField(field) ? marks.map(({ start, end }) => ({ field, index, start, end })) : [],
  );
}

/** Every match of a search in one document, in reading order. */
export const useMatches = (id: string, selection?: Selection) => useAnswer(selection && { id, selection }, findMatches);
