import { Table } from "../ui/Table.tsx";
import type { Pair } from "./state.ts";
import { elementName, type NoveltyState, showChart } from "./state.ts";

const disclosedBy = ({ sources }: Pair, id: string) =>
  sources.flatMap((source, index) => (source.id === id && source.verdict === "disclosed" ? elementName(index) : []));

export function Pairs({ state, pairs }: { state: NoveltyState; pairs: Pair[] }) {
  if (pairs.length === 0) return null;
  return (
    <section>
      <h2>Best pairs</h2>
      <Table name="Best pairs" columns={["One document", "The other", "Together they disclose"]}>
        {pairs.map((pair) => (
          <tr key={String(pair.ids)}>
            {pair.ids.map((id) => (
              <td key={id}>
                <button type="button" class="link" onClick={() => showChart(state, { id })}>
                  {id}
                </button>{" "}
                <span class="quiet">{disclosedBy(pair, id).join(", ")}</span>
              </td>
            ))}
            <td>
              {pair.covers_all ? (
                <b>Every element</b>
              ) : (
                `${pair.ids.flatMap((id) => disclosedBy(pair, id)).length} of ${pair.sources.length} elements`
              )}
            </td>
          </tr>
        ))}
      </Table>
    </section>
  );
}
