import type { Passage } from "../api/schema.d.ts";
import { label, percent } from "../ui/format.ts";
import type { Span } from "../ui/Marked.tsx";
import { quantityText } from "../ui/quantities.ts";
import { anchor, type Target } from "./state.ts";
import type { Match } from "./useMatches.ts";

export interface Marking {
  threshold: number;
  /** By the passage's anchor. */
  matches: Map<string, Match[]>;
}

export const argumentsOf = (passage: Passage, threshold: number) =>
  passage.arguments?.filter(({ probability }) => probability > threshold) ?? [];

export function spansOf(passage: Passage, place: Target, { threshold, matches }: Marking, target?: Target): Span[] {
  const { start, end }: Partial<Target> = target?.index === place.index ? target : {};
  return [
    ...(passage.quantities ?? []).map((quantity) => ({ ...quantity, kind: "quantity", tip: quantityText(quantity) })),
    ...argumentsOf(passage, threshold).map(({ role, probability, ...ends }) => ({
      ...ends,
      kind: role,
      tag: `${label(role)} ${percent(probability)}`,
    })),
    ...(matches.get(anchor(place)) ?? []).map((match) => ({ ...match, kind: "match" })),
    ...(start !== undefined && end !== undefined ? [{ start, end, kind: "current" }] : []),
    ...(passage.breaks ?? []).filter(Boolean).map((at) => ({ start: at, end: at + 1, kind: "new-line" })),
  ];
}
