import { answer, api } from "../api/client.ts";
import type { NoveltyRequest } from "../api/schema.d.ts";
import { amend, go, place } from "../shell/place.ts";

export type Found = Awaited<ReturnType<typeof findPriorArt>>;
export type Hit = Found["hits"][number];
export type Pair = NonNullable<Found["pairs"]>[number];

export interface NoveltyState {
  request: NoveltyRequest;
  /** When it was asked, so that asking the same again searches again. */
  asked: number;
  /** The documents that the user has marked as relevant. */
  marked: string[];
  /** The document whose chart is open, at one element. */
  chart?: { id: string; element?: number };
}

export const findPriorArt = (body: NoveltyRequest) => answer(api.POST("/v1/novelty", { body }));

export const elementName = (index: number) => `E${index + 1}`;

export function searchClaim(request: NoveltyRequest, marked: string[] = []) {
  go("/novelty", { novelty: { request, marked, asked: Date.now() } });
}

export function showChart(state: NoveltyState, chart: NoveltyState["chart"]) {
  go("/novelty", { novelty: { ...state, chart } });
}

export function toggleMark(id: string) {
  const state = place.value.novelty;
  if (!state) return;
  const marked = state.marked.includes(id) ? state.marked.filter((other) => other !== id) : [...state.marked, id];
  amend({ novelty: { ...state, marked } });
}
