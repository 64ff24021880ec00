import { api } from "../api/client.ts";
import { download } from "../api/download.ts";
import type { NoveltyRequest } from "../api/schema.d.ts";
import { ExportButton } from "../ui/ExportButton.tsx";

export function ExportCharts({ request, title }: { request: NoveltyRequest; title: string }) {
  const onExport = (format: "xlsx" | "docx") =>
    download(
      `chart.${format}`,
      api.POST("/v1/novelty/export", { body: request, params: { query: { format } }, parseAs: "blob" }),
    );
  return <ExportButton title={title} formats={["docx", "xlsx"]} onExport={onExport} />;
}
