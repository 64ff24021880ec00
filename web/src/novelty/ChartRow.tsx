import { useLayoutEffect, useRef } from "preact/hooks";
import type { Excerpt, Relation, Row } from "../api/schema.d.ts";
import { ReaderLink } from "../reader/ReaderLink.tsx";
import { percent } from "../ui/format.ts";
import { Marked } from "../ui/Marked.tsx";
import { echoes } from "./echoes.ts";
import { VERDICTS } from "./verdicts.ts";

const RELATIONS: Record<Relation, string> = {
  inside: "is inside",
  overlap: "overlaps",
  outside: "is outside",
  absent: "No value for",
};

function Quotation({ id, element, excerpt }: { id: string; element: string; excerpt: Excerpt }) {
  const { field, index, start, end, location, text } = excerpt;
  return (
    <p class="quotation">
      <ReaderLink to={{ id, target: { field, index, start, end } }}>{location}</ReaderLink>
      <Marked text={text} spans={echoes(element, text)} />
    </p>
  );
}

export function ChartRow({ id, name, row, chosen }: { id: string; name: string; row: Row; chosen: boolean }) {
  const line = useRef<HTMLTableRowElement>(null);
  const best = row.location === null ? undefined : row.passages[0];
  const others = row.passages.filter((excerpt) => excerpt !== best);
  useLayoutEffect(() => {
    if (chosen) line.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <tr ref={line} class="chart-row" aria-current={chosen}>
      <th scope="row">
        <b>{name}</b> {row.element}
      </th>
      <td>
        <span class={`verdict ${row.verdict}`}>
          {VERDICTS[row.verdict].sign} {VERDICTS[row.verdict].text}
        </span>
        <p class="quiet">Match {percent(row.score)}</p>
        {row.ranges.map(({ claimed, found, relation }) => (
          <p key={claimed}>
            <b>{found}</b> {RELATIONS[relation]} {claimed}
          </p>
        ))}
        {row.missing.length > 0 && <p class="quiet">Missing: {row.missing.join(", ")}</p>}
      </td>
      <td>
        {best && <Quotation id={id} element={row.element} excerpt={best} />}
        {others.length > 0 && (
          <details>
            <summary class="quiet">{best ? "Other close passages" : "The closest passages"}</summary>
            {others.map((excerpt) => (
              <Quotation key={`${excerpt.location} ${excerpt.start}`} id={id} element={row.element} excerpt={excerpt} />
            ))}
          </details>
        )}
      </td>
    </tr>
  );
}
