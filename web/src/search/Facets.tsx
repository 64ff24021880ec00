import { useState } from "preact/hooks";
import type { Facet, FacetName } from "../api/schema.d.ts";
import { classTitle, count } from "../ui/format.ts";
import { narrow } from "./state.ts";

const TITLES: Partial<Record<FacetName, string>> = {
  ipc: "IPC",
  applicant: "Applicant",
  year: "Year published",
  cpc: "CPC",
  ipc_predicted: "Predicted IPC",
  inventor: "Inventor",
  country: "Country",
  kind: "Kind",
};
const OPEN_AT_FIRST = ["ipc", "applicant", "year"];
const SHORT_LIST = 6;

function FacetList({ title, facet, open }: { title: string; facet: Facet; open: boolean }) {
  const [whole, setWhole] = useState(false);
  const most = Math.max(...facet.values.map((value) => value.count));
  return (
    <details class="facet" open={open}>
      <summary>{title}</summary>
      {facet.values.slice(0, whole ? undefined : SHORT_LIST).map(({ value, title: meaning, query, count: hits }) => (
        <button
          key={value}
          type="button"
          title={meaning ?? value}
          style={{ "--share": hits / most }}
          onClick={() => narrow({ label: `${title}: ${value}`, query })}
        >
          <span>
            {value} <small>{classTitle(meaning)}</small>
          </span>
          <small>{count(hits)}</small>
        </button>
      ))}
      {whole && facet.more && <p class="quiet">Rarer values are not listed.</p>}
      {facet.values.length > SHORT_LIST && (
        <button type="button" class="link" onClick={() => setWhole(!whole)}>
          {whole ? "Fewer" : "More"}
        </button>
      )}
    </details>
  );
}

export function Facets({ facets }: { facets: Record<string, Facet> }) {
  return (
    <>
      {Object.entries(TITLES).map(([name, title]) => {
        const facet = facets[name];
        return facet?.values.length ? (
          <FacetList key={name} title={title} facet={facet} open={OPEN_AT_FIRST.includes(name)} />
        ) : null;
      })}
    </>
  );
}
