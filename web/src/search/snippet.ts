import type { Evidence } from "../api/schema.d.ts";
import { type Span, spansWithin } from "../ui/Marked.tsx";
import { quantityText } from "../ui/quantities.ts";

const CONTEXT = 85;
const MOST_STRETCHES = 2;

export interface Stretch {
  from: number;
  text: string;
  spans: Span[];
  /** Whether the passage goes on after it. */
  cut: boolean;
}

/** The stretches of a passage around its first marks, in whole words. */
export function snippet({ text, marks }: Evidence): Stretch[] {
  const points = Array.from(text);
  const spans = marks.map(({ start, end, quantity }) => ({
    start,
    end,
    kind: "match",
    tip: quantity ? quantityText(quantity) : undefined,
  }));
  const windows: { from: number; to: number }[] = [];
  for (const { start, end } of marks) {
    const from = points.lastIndexOf(" ", Math.max(start - CONTEXT, 0)) + 1;
    const space = points.indexOf(" ", end + CONTEXT);
    const [to, last] = [space < 0 ? points.length : space, windows.at(-1)];
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else windows.push({ from, to });
  }
  return windows.slice(0, MOST_STRETCHES).map(({ from, to }) => ({
    from,
    text: points.slice(from, to).join(""),
    spans: spansWithin(spans, from, to),
    cut: to < points.length,
  }));
}
