import type { Span } from "../messages.ts";

const CONTEXT = 48;

/** A span in bold, with the whole words that stand near it in its paragraph. */
export function Excerpt({ text, span: { start, end } }: { text: string; span: Span }) {
  const before = text.slice(Math.max(start - CONTEXT, 0), start);
  const after = text.slice(end, end + CONTEXT);
  return (
    <span class="excerpt">
      {start > CONTEXT ? before.replace(/^\S*/, "…") : before}
      <b>{text.slice(start, end)}</b>
      {end + CONTEXT < text.length ? after.replace(/\S*$/, "…") : after}
    </span>
  );
}
