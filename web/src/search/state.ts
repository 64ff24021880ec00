import type { Dialect, ExplainRequest, Sort } from "../api/schema.d.ts";
import { go, place } from "../shell/place.ts";
import { stored } from "../shell/stored.ts";

/** A query with the options that say how to read it. */
export type Selection = ExplainRequest;

export interface Filter {
  label: string;
  query: string;
}

export interface SearchState {
  text: string;
  filters: Filter[];
  dialect: Dialect;
  approximate: boolean;
  /** The project whose sets `#1` names. */
  project?: string;
  sort: Sort;
  families: boolean;
  /** When it was asked, so that asking the same again searches again. */
  asked: number;
}

const BLANK: SearchState = {
  text: "",
  filters: [],
  dialect: "default",
  approximate: false,
  sort: "relevance",
  families: false,
  asked: 0,
};
const REMEMBERED = 30;

export const recent = stored<SearchState[]>(sessionStorage, "recent", []);

export const searchState = (): SearchState => place.value.search ?? BLANK;

export const allOf = (queries: string[]) =>
  queries.map((query) => (queries.length > 1 ? `(${query})` : query)).join(" AND ");

export function selectionOf({ text, filters, dialect, approximate, project }: SearchState): Selection {
  return { query: allOf([text, ...filters.map(({ query }) => query)]), dialect, approximate, project };
}

export function search(changes: Partial<SearchState>) {
  const next = { ...searchState(), ...changes, asked: Date.now() };
  go("/search", { search: next });
  const others = recent.value.filter((past) => selectionOf(past).query !== selectionOf(next).query);
  if (next.text) recent.value = [next, ...others].slice(0, REMEMBERED);
}

export function narrow(filter: Filter) {
  search({ filters: [...searchState().filters.filter(({ query }) => query !== filter.query), filter] });
}

/** Starts a search that owes nothing to the one before. */
export const searchAfresh = (changes: Partial<SearchState>) => search({ ...BLANK, ...changes });
