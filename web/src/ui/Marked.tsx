/** A stretch of text to mark. Offsets count code points, as in the API, and spans may overlap. */
export interface Span {
  start: number;
  end: number;
  kind: string;
  /** Shown on hover. */
  tip?: string;
  /** Shown where the span starts. */
  tag?: string;
}

/** The parts of `spans` between two offsets, counted from the first. */
export const spansWithin = (spans: Span[], from: number, to: number): Span[] =>
  spans
    .filter(({ start, end }) => start < to && end > from)
    .map((span) => ({ ...span, start: Math.max(span.start, from) - from, end: Math.min(span.end, to) - from }));

export function Marked({ text, spans }: { text: string; spans: Span[] }) {
  if (spans.length === 0) return <>{text}</>;
  const points = Array.from(text);
  const cuts = [...new Set([0, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return (
    <>
      {cuts.map((cut, index) => {
        const piece = points.slice(cut, cuts[index + 1]).join("");
        const open = spans.filter(({ start, end }) => start <= cut && cut < end);
        if (open.length === 0) return piece;
        return (
          <mark
            key={cut}
            class={open.map(({ kind }) => kind).join(" ")}
            data-tip={open.find(({ tip }) => tip)?.tip}
            data-tag={open.find(({ start, tag }) => tag && start === cut)?.tag}
          >
            {piece}
          </mark>
        );
      })}
    </>
  );
}
