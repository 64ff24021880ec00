import type { Evidence } from "../api/schema.d.ts";
import { ReaderLink } from "../reader/ReaderLink.tsx";
import { isTextField, type ReaderState } from "../reader/state.ts";
import { Marked } from "../ui/Marked.tsx";
import { snippet } from "./snippet.ts";
import type { Hit } from "./usePages.ts";

const CLASSES_SHOWN = 3;

function Quote({ evidence, reader }: { evidence: Evidence; reader: ReaderState }) {
  const { field, index = 0, location, marks } = evidence;
  const target = isTextField(field) ? { field, index, start: marks[0]?.start, end: marks[0]?.end } : undefined;
  return (
    <li>
      <ReaderLink to={{ ...reader, target }}>{location}</ReaderLink>
      <p>
        {snippet(evidence).map(({ from, text, spans, cut }, place) => (
          <span key={from}>
            {place === 0 && from > 0 && "… "}
            <Marked text={text} spans={spans} />
            {cut && " … "}
          </span>
        ))}
      </p>
    </li>
  );
}

export function HitCard({ hit, reader }: { hit: Hit; reader: ReaderState }) {
  const inTitle = hit.evidence.find(({ field, text }) => field === "title" && text === hit.title);
  const quotes = hit.evidence.filter((evidence) => evidence !== inTitle);
  const unlisted = hit.ipc.length - CLASSES_SHOWN;
  return (
    <article class="hit">
      <h3>
        <ReaderLink to={reader}>
          <Marked text={hit.title || hit.id} spans={inTitle?.marks.map((mark) => ({ ...mark, kind: "match" })) ?? []} />
        </ReaderLink>
      </h3>
      <p class="facts">
        <b>{hit.id}</b>
        {hit.published && <span title="Published">{hit.published}</span>}
        {hit.applicants.length > 0 && <span>{hit.applicants.join("; ")}</span>}
        {hit.ipc.length > 0 && (
          <span title={hit.ipc.join(", ")}>
            {hit.ipc.slice(0, CLASSES_SHOWN).join(", ")}
            {unlisted > 0 && ` +${unlisted}`}
          </span>
        )}
      </p>
      {quotes.length > 0 && (
        <ul class="evidence">
          {quotes.map((evidence) => (
            <Quote
              key={`${evidence.location} ${evidence.index} ${evidence.text}`}
              evidence={evidence}
              reader={reader}
            />
          ))}
        </ul>
      )}
    </article>
  );
}
