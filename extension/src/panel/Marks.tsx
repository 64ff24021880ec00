import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { percent } from "../../../web/src/ui/format.ts";
import { quantityText } from "../../../web/src/ui/quantities.ts";
import { KINDS, type Kind } from "../messages.ts";
import { Excerpt } from "./Excerpt.tsx";
import type { Finding } from "./findings.ts";
import type { Tab } from "./tab.ts";

const NAMES: Record<Kind, string> = {
  problem: "Problem",
  solution: "Solution",
  advantage: "Advantage",
  quantity: "Quantity",
};

/** The key to the marks, which also lists each kind's places by name. */
export function Marks({ tab, findings }: { tab: Tab; findings: Finding[] }) {
  const [threshold, setThreshold] = useState(70);
  const [listed, setListed] = useState<Kind>("problem");
  const sure = useMemo(
    () => findings.filter(({ probability }) => probability === undefined || probability > threshold / 100),
    [findings, threshold],
  );
  const byKind = Object.groupBy(sure, ({ kind }) => kind);

  // The page gets its marks before the list is laid out.
  useLayoutEffect(() => {
    tab.mark(sure.map(({ kind, span }) => ({ kind, span })));
  }, [tab, sure]);

  return (
    <section class="marks">
      <h2>Marked on the page</h2>
      <fieldset aria-label="Kind to list">
        {KINDS.map((kind) => (
          <label key={kind}>
            <input type="radio" name="kind" checked={kind === listed} onChange={() => setListed(kind)} />
            <span class={`priorlight-${kind}`}>{NAMES[kind]}</span> <b>{byKind[kind]?.length ?? 0}</b>
          </label>
        ))}
      </fieldset>
      <label class="row quiet">
        Probability above
        <input
          type="range"
          min={40}
          max={100}
          step={5}
          value={threshold}
          onInput={(event) => setThreshold(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{threshold}%</span>
      </label>
      {byKind[listed] ? (
        <ol class="places" aria-label={NAMES[listed]} key={listed}>
          {byKind[listed].map((finding) => (
            <li key={finding}>
              <Place finding={finding} tab={tab} />
            </li>
          ))}
        </ol>
      ) : (
        <p class="quiet">None is marked on this page.</p>
      )}
    </section>
  );
}

function Place({ finding: { span, text, probability = 1, quantity }, tab }: { finding: Finding; tab: Tab }) {
  return (
    <button type="button" onClick={() => tab.show(span)}>
      {quantity ? <Excerpt text={tab.text[span.field][span.index]?.text ?? text} span={span} /> : <span>{text}</span>}
      <small>{quantity ? quantityText(quantity) : `Probability ${percent(probability)}`}</small>
    </button>
  );
}
