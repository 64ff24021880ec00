import { ArrowLeft, ChevronLeft, ChevronRight } from "lucide-preact";
import { useAnswer } from "../api/useAnswer.ts";
import { ReaderLink } from "../reader/ReaderLink.tsx";
import { Fault } from "../ui/Notices.tsx";
import { Table } from "../ui/Table.tsx";
import { ChartRow } from "./ChartRow.tsx";
import { ExportCharts } from "./ExportCharts.tsx";
import { MarkButton } from "./Marks.tsx";
import { elementName, findPriorArt, type Hit, type NoveltyState, showChart } from "./state.ts";
import { DATE_MARKS } from "./verdicts.ts";

interface Props {
  state: NoveltyState;
  chart: NonNullable<NoveltyState["chart"]>;
  hits: Hit[];
}

export function Chart({ state, chart: { id, element }, hits }: Props) {
  const rank = hits.findIndex((hit) => hit.id === id);
  const alone = { ...state.request, like: undefined, document: id };
  // One of a pair, or a marked document, need not be among the hits.
  const charted = useAnswer(rank < 0 ? alone : undefined, findPriorArt);
  const hit = hits[rank] ?? charted.data?.hits[0];
  const [previous, next] = [hits[rank - 1], hits[rank + 1]];
  return (
    <>
      <div class="row chart-bar">
        <button type="button" class="link" onClick={() => showChart(state, undefined)}>
          <ArrowLeft />
          Heat map
        </button>
        {hit && (
          <div class="document">
            <MarkButton state={state} id={id} />
            <h2>
              <ReaderLink to={{ id }}>{hit.title || id}</ReaderLink>
            </h2>
            <p class="facts">
              <b>{id}</b>
              {hit.published && <span>{hit.published}</span>}
              {hit.date_mark && <span>{DATE_MARKS[hit.date_mark]}</span>}
              <span>
                discloses {hit.disclosed} of {hit.chart.length} elements
              </span>
            </p>
          </div>
        )}
        <button
          type="button"
          class="icon"
          title="Previous document"
          disabled={!previous}
          onClick={() => showChart(state, previous && { id: previous.id })}
        >
          <ChevronLeft />
        </button>
        <button
          type="button"
          class="icon"
          title="Next document"
          disabled={!next}
          onClick={() => showChart(state, next && { id: next.id })}
        >
          <ChevronRight />
        </button>
        <ExportCharts request={alone} title={`Export the chart of ${id}`} />
      </div>
      <Fault error={charted.error} />
      {hit && (
        <Table name="Claim chart" columns={["Element", "Verdict", "Passage"]}>
          {hit.chart.map((row, index) => (
            <ChartRow key={elementName(index)} id={id} name={elementName(index)} row={row} chosen={index === element} />
          ))}
        </Table>
      )}
    </>
  );
}
