import type { Span } from "../ui/Marked.tsx";

const LONG_WORD = /\p{L}{4,}/gu;
const DRAFTING = /^(said|with|that|which|where|from|each|least|having|compris|includ|configured|plurality)/;

const stem = (word: string) => word.toLowerCase().replace(/(?<=.{3})(ing|ed|ies|es|[sey])$/, "");

/** Where a passage repeats the element's words. It guides the eye; the verdict does not rest on it. */
export function echoes(element: string, passage: string): Span[] {
  const wanted = new Set(
    (element.toLowerCase().match(LONG_WORD) ?? []).filter((word) => !DRAFTING.test(word)).map(stem),
  );
  const pointsBefore = (index: number) => Array.from(passage.slice(0, index)).length;
  return [...passage.matchAll(LONG_WORD)]
    .filter(([word]) => wanted.has(stem(word)))
    .map(({ 0: word, index }) => ({
      start: pointsBefore(index),
      end: pointsBefore(index + word.length),
      kind: "match",
    }));
}
