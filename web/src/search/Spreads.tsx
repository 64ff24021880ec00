import { answer, api } from "../api/client.ts";
import type { Bin, HistogramRequest } from "../api/schema.d.ts";
import { useAction } from "../api/useAction.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { counted, label } from "../ui/format.ts";
import { Fault } from "../ui/Notices.tsx";
import { binText, Histogram } from "./Histogram.tsx";
import { explain } from "./QueryForm.tsx";
import { narrow, type Selection } from "./state.ts";

const MOST_SPREADS = 3;

const histogram = (body: HistogramRequest) => answer(api.POST("/v1/histogram", { body }));

function Spread({ request }: { request: HistogramRequest }) {
  const { data, error, loading } = useAnswer(request, histogram);
  const action = useAction();
  if (!data?.bins.length) return <Fault error={error} />;
  const name = label(request.of ?? data.property);

  /** The server writes the query, as that of one wide bin, since only it knows where each unit stands. */
  async function narrowTo({ low, high }: Pick<Bin, "low" | "high">) {
    const edges = [low, high].filter((edge) => edge !== null);
    if (edges.length === 0) return;
    const bin = (await histogram({ ...request, edges })).bins.find((wide) => wide.low === low);
    if (bin) narrow({ label: `${name}: ${binText(bin, request.unit)}, no open-ended values`, query: bin.query });
  }

  return (
    <section aria-label="Histogram" aria-busy={loading}>
      <h2>
        {name} <span class="unit">({data.unit})</span>
      </h2>
      <Histogram bins={data.bins} unit={data.unit} onSelect={(range) => action.run(() => narrowTo(range))} />
      <p class="quiet">All closed values in {counted(data.with_value, "hit")}, matched or not. Drag to narrow.</p>
      <Fault error={action.error} />
    </section>
  );
}

/** A histogram for each quantity that the query asks about. */
export function Spreads({ selection }: { selection: Selection }) {
  const { data } = useAnswer(selection, async (explained) => ({ explained, ...(await explain(explained)) }));
  if (!data) return null;
  // Of several ranges of one quantity the last wins, so that each drag zooms in.
  const axes = new Map(data.quantities.map((axis) => [`${axis.unit} ${axis.of} ${axis.fields}`, axis]));
  return (
    <>
      {[...axes].slice(0, MOST_SPREADS).map(([name, { fields, ...axis }]) => (
        <Spread key={name} request={{ ...data.explained, ...axis, in: fields }} />
      ))}
    </>
  );
}
