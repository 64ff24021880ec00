import { SearchX } from "lucide-preact";
import { AlertButton } from "../alerts/AlertButton.tsx";
import { Blank } from "../ui/Blank.tsx";
import { counted } from "../ui/format.ts";
import { Warnings } from "../ui/Notices.tsx";
import { ExportCharts } from "./ExportCharts.tsx";
import { HeatMap } from "./HeatMap.tsx";
import { MarkedDocuments } from "./Marks.tsx";
import { Pairs } from "./Pairs.tsx";
import type { Found, NoveltyState } from "./state.ts";

function scopeText({ patent, claim_number, cutoff, family = [] }: Found): string {
  const dated = cutoff?.basis === "published" ? "Published" : "Published or filed";
  const sentences = [
    patent && `Claim ${claim_number ?? "text"} of ${patent}.`,
    cutoff && `${dated} before ${cutoff.before}, which leaves out ${counted(cutoff.left_out, "document")}.`,
    family.length > 0 && `Family: ${family.join(", ")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function Findings({ state, found }: { state: NoveltyState; found: Found }) {
  return (
    <>
      <div>
        <div class="row toolbar">
          <h2>{counted(found.hits.length, "closest document")}</h2>
          <AlertButton watched={{ novelty: state.request }} />
          <ExportCharts request={state.request} title="Export every chart" />
        </div>
        <p class="quiet">{scopeText(found)}</p>
      </div>
      <Warnings warnings={found.warnings} />
      <MarkedDocuments state={state} />
      {found.hits.length > 0 ? (
        <HeatMap state={state} found={found} />
      ) : (
        <Blank icon={SearchX} title="No document qualifies">
          <p>Loosen the date or the filter, or require fewer elements.</p>
        </Blank>
      )}
      <Pairs state={state} pairs={found.pairs ?? []} />
    </>
  );
}
