import { useMemo } from "preact/hooks";
import { label } from "../ui/format.ts";
import type { Patent } from "./state.ts";
import { anchor, passagesOf, type Target, TEXT_FIELDS } from "./state.ts";

/** Each field, and in the description each place where the section changes. */
const entriesOf = (patent: Patent) =>
  TEXT_FIELDS.flatMap((field) =>
    passagesOf(patent, field).flatMap(({ section }, index, passages) =>
      index === 0 || section !== passages[index - 1]?.section
        ? {
            field,
            index,
            name: label(section ?? field),
            number: field === "description" && passages.slice(index).find(({ number }) => number)?.number,
          }
        : [],
    ),
  );

export function Contents({ patent, onGo }: { patent: Patent; onGo: (target: Target) => void }) {
  const entries = useMemo(() => entriesOf(patent), [patent]);
  return (
    <nav class="contents" aria-label="Sections">
      <h2>Sections</h2>
      {entries.map(({ field, index, name, number }) => (
        <button key={anchor({ field, index })} type="button" onClick={() => onGo({ field, index })}>
          <span>{name}</span> <small>{number}</small>
        </button>
      ))}
    </nav>
  );
}
