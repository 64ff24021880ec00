import { MarkButton } from "./Marks.tsx";
import type { Found } from "./state.ts";
import { elementName, type Hit, type NoveltyState, showChart } from "./state.ts";
import { DATE_MARKS, VERDICTS } from "./verdicts.ts";

function DocumentRow({ state, hit }: { state: NoveltyState; hit: Hit }) {
  const { id, title, published, date_mark, chart } = hit;
  return (
    <tr>
      <th scope="row">
        <div class="document">
          <MarkButton state={state} id={id} />
          <button type="button" class="link" title={title} onClick={() => showChart(state, { id })}>
            {title || id}
          </button>
          <p class="facts">
            <b>{id}</b>
            {published && <span>{published}</span>}
            {date_mark && <span>{DATE_MARKS[date_mark]}</span>}
          </p>
        </div>
      </th>
      <td class="figure">{hit.score.toFixed(2)}</td>
      {chart.map(({ verdict, score, location, element: wording }, element) => {
        const reading = `${elementName(element)}: ${VERDICTS[verdict].text}${location ? `, ${location}` : ""}`;
        return (
          <td key={elementName(element)} class="cell">
            <button
              type="button"
              class={`verdict ${verdict}`}
              style={{ "--share": score }}
              aria-label={reading}
              data-tip={`${reading}\n${wording}`}
              onClick={() => showChart(state, { id, element })}
            >
              {VERDICTS[verdict].sign}
            </button>
          </td>
        );
      })}
    </tr>
  );
}

export function HeatMap({ state, found }: { state: NoveltyState; found: Found }) {
  return (
    <>
      <div class="card">
        <table class="heat-map" style={{ "--elements": found.elements.length }} aria-label="Documents against elements">
          <thead>
            <tr>
              <th scope="col">Document</th>
              <th scope="col">Score</th>
              {found.elements.map(({ text }, index) => (
                <th key={elementName(index)} scope="col" class="cell" data-tip={text}>
                  {elementName(index)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.hits.map((hit) => (
              <DocumentRow key={hit.id} state={state} hit={hit} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="row quiet">
        {Object.entries(VERDICTS).map(([verdict, { sign, text }]) => (
          <span key={verdict} class={`verdict ${verdict}`}>
            {sign} {text}
          </span>
        ))}
        A verdict goes by the words of one passage. It is a lead, not an opinion.
      </p>
    </>
  );
}
