import { Grid3x3, LoaderCircle } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../api/useAnswer.ts";
import { FirstSteps } from "../data/FirstSteps.tsx";
import { place } from "../shell/place.ts";
import { status } from "../shell/status.ts";
import { Blank } from "../ui/Blank.tsx";
import { Fault } from "../ui/Notices.tsx";
import { Chart } from "./Chart.tsx";
import { ClaimForm } from "./ClaimForm.tsx";
import { Findings } from "./Findings.tsx";
import { findPriorArt } from "./state.ts";

export function NoveltyScreen({ shown }: { shown: boolean }) {
  const pane = useRef<HTMLDivElement>(null);
  const state = place.value.novelty;
  const { data, error, loading } = useAnswer(state && { body: state.request, asked: state.asked }, ({ body }) =>
    findPriorArt(body),
  );
  useLayoutEffect(() => {
    if (state?.chart?.element === undefined) pane.current?.scrollTo(0, 0);
  }, [state?.chart?.id, data]);

  function content() {
    if (status.value?.documents === 0) return <FirstSteps />;
    if (error) return <Fault error={error} />;
    if (!state) {
      return (
        <Blank icon={Grid3x3} title="Find prior art for a claim">
          <p>
            Paste a claim or a patent number. The claim is split into its elements, and each close document is charted
            against them.
          </p>
        </Blank>
      );
    }
    if (loading || !data) {
      return (
        <Blank icon={LoaderCircle} title="Searching">
          <p>The closest documents are being read against each element.</p>
        </Blank>
      );
    }
    return state.chart ? (
      <Chart key={state.chart.id} state={state} chart={state.chart} hits={data.hits} />
    ) : (
      <Findings state={state} found={data} />
    );
  }

  return (
    <section class="panes novelty" aria-label="Novelty" hidden={!shown}>
      <h1 class="unseen">Novelty</h1>
      <aside aria-label="Claim">
        <ClaimForm key={state?.asked} state={state} elements={loading ? undefined : data?.elements} />
      </aside>
      <div ref={pane} class="stack">
        {content()}
      </div>
    </section>
  );
}
