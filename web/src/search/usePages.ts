import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Family } from "../api/schema.d.ts";
import { useAction } from "../api/useAction.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { type SearchState, selectionOf } from "./state.ts";

export type Hit = Family["hits"][number];

export interface Page {
  /** The search that it answers. */
  state: SearchState;
  total: number;
  family_count?: number;
  parsed: string;
  warnings: string[];
  cursor: string | null;
  /** Unless they are grouped, each hit stands as a family of its own. */
  families: Family[];
}

async function fetchPage(state: SearchState, cursor?: string | null): Promise<Page> {
  const body = { ...selectionOf(state), sort: state.sort, cursor };
  if (state.families) return { state, ...(await answer(api.POST("/v1/families", { body }))) };
  const { hits, ...rest } = await answer(api.POST("/v1/search", { body }));
  return { state, ...rest, families: hits.map((hit) => ({ hits: [hit], others: [] })) };
}

/** The first page of a search, and those that the user has asked for since. */
export function usePages(state: SearchState) {
  const first = useAnswer(state, fetchPage);
  const [later, setLater] = useState<{ first?: Page; pages: Page[] }>({ pages: [] });
  const more = useAction();
  const pages = first.data ? [first.data, ...(later.first === first.data ? later.pages : [])] : [];
  const cursor = pages.at(-1)?.cursor;
  const addPage = async () =>
    setLater({ first: first.data, pages: [...pages.slice(1), await fetchPage(state, cursor)] });
  return { first, pages, more, showMore: cursor ? () => more.run(addPage) : undefined };
}
