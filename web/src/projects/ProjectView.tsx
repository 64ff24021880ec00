import { answer, api } from "../api/client.ts";
import { download } from "../api/download.ts";
import type { Format } from "../api/schema.d.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { searchAfresh, searchState } from "../search/state.ts";
import { amend } from "../shell/place.ts";
import { DeleteButton } from "../ui/DeleteButton.tsx";
import { ExportButton } from "../ui/ExportButton.tsx";
import { count, moment } from "../ui/format.ts";
import { Fault } from "../ui/Notices.tsx";
import { Table } from "../ui/Table.tsx";
import { readProject } from "./history.ts";

export function ProjectView({ name, onDeleted }: { name: string; onDeleted: () => void }) {
  const { data, error } = useAnswer(name, readProject);
  const path = { name };
  const report = (format: Format) =>
    download(
      `search-report.${format}`,
      api.GET("/v1/projects/{name}/report", { params: { path, query: { format } }, parseAs: "blob" }),
    );

  async function remove() {
    await answer(api.DELETE("/v1/projects/{name}", { params: { path } }));
    if (searchState().project === name) amend({ search: undefined });
    onDeleted();
  }

  return (
    <div class="stack">
      <div class="row toolbar">
        <h2>{name}</h2>
        <ExportButton title="Export the search report" formats={["xlsx", "csv", "jsonl"]} onExport={report} />
        <DeleteButton name={name} loss="Its sets and their notes go with it." onDelete={remove} />
      </div>
      <Fault error={error} />
      {data?.description && <p class="quiet">{data.description}</p>}
      <Table name="Sets" columns={["Set", "Query", "Hits", "Note", "Searched"]}>
        {data?.sets.map(({ number, query, total, note, searched }) => (
          <tr key={number}>
            <th scope="row">
              <button type="button" class="link" onClick={() => searchAfresh({ text: `#${number}`, project: name })}>
                #{number}
              </button>
            </th>
            <td>
              <code>{query}</code>
            </td>
            <td class="figure">{count(total)}</td>
            <td>{note}</td>
            <td class="figure">{moment(searched)}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
