import { Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { DialogButton } from "./FormDialog.tsx";

const NAMES = { xlsx: "Excel workbook", csv: "CSV", jsonl: "JSON Lines", docx: "Word document" };

interface Props<F> {
  title: string;
  formats: F[];
  onExport: (format: F, form: FormData) => Promise<void>;
  children?: ComponentChildren;
}

export function ExportButton<F extends keyof typeof NAMES>({ title, formats, onExport, children }: Props<F>) {
  return (
    <DialogButton
      face={
        <>
          <Download />
          Export
        </>
      }
      title={title}
      verb="Download"
      onSubmit={({ format }, form) => onExport(format as F, form)}
    >
      <label>
        Format
        <select name="format">
          {formats.map((format) => (
            <option key={format} value={format}>
              {NAMES[format]}
            </option>
          ))}
        </select>
      </label>
      {children}
    </DialogButton>
  );
}
