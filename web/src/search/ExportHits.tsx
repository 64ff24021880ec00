import { api } from "../api/client.ts";
import { download } from "../api/download.ts";
import type { ColumnName, Format, Sort } from "../api/schema.d.ts";
import { ExportButton } from "../ui/ExportButton.tsx";
import { counted, label } from "../ui/format.ts";
import type { Selection } from "./state.ts";

const TICKED: Record<ColumnName, boolean> = {
  id: true,
  title: true,
  published: true,
  filed: true,
  priority: true,
  application: true,
  applicants: true,
  inventors: true,
  ipc: true,
  cpc: true,
  abstract: true,
  evidence: false,
  first_claim: false,
  claims: false,
  description: false,
  keywords: false,
  ipc_predicted: false,
  related: false,
  cites: false,
  score: false,
};

export function ExportHits({ selection, sort, total }: { selection: Selection; sort: Sort; total: number }) {
  function onExport(format: Format, form: FormData) {
    const body = { ...selection, sort, format, columns: form.getAll("column") as ColumnName[] };
    return download(`hits.${format}`, api.POST("/v1/export", { body, parseAs: "blob" }));
  }
  return (
    <ExportButton title={`Export ${counted(total, "hit")}`} formats={["xlsx", "csv", "jsonl"]} onExport={onExport}>
      <fieldset class="columns">
        <legend>Columns</legend>
        {Object.entries(TICKED).map(([column, ticked]) => (
          <label key={column} class="check">
            <input type="checkbox" name="column" value={column} defaultChecked={ticked} />
            {label(column)}
          </label>
        ))}
      </fieldset>
    </ExportButton>
  );
}
