import { FileX } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { place } from "../shell/place.ts";
import { stored } from "../shell/stored.ts";
import { Blank } from "../ui/Blank.tsx";
import { Fault } from "../ui/Notices.tsx";
import { ClaimTree } from "./ClaimTree.tsx";
import { Classes } from "./Classes.tsx";
import { Contents } from "./Contents.tsx";
import { FullText } from "./FullText.tsx";
import { KeyArguments } from "./KeyArguments.tsx";
import { Keywords } from "./Keywords.tsx";
import { QuestionBox } from "./QuestionBox.tsx";
import { ReaderBar } from "./ReaderBar.tsx";
import { anchor, type ReaderState } from "./state.ts";
import { useMatches } from "./useMatches.ts";

/** A sentence is coloured when its role is likelier than this. */
const threshold = stored(localStorage, "threshold", 0.7);

export function ReaderScreen({ id }: { id: string }) {
  const state: ReaderState = place.value.reader?.id === id ? place.value.reader : { id };
  const options = { params: { path: { id } } };
  const { data: patent, error } = useAnswer(id, () => answer(api.GET("/v1/patents/{id}", options)));
  const outline = useAnswer(patent?.id, () => answer(api.GET("/v1/patents/{id}/outline", options)));
  const matches = useMatches(id, state.selection);
  const [target, setTarget] = useState(state.target);
  const marking = useMemo(
    () => ({ threshold: threshold.value, matches: Map.groupBy(matches.data ?? [], anchor) }),
    [threshold.value, matches.data],
  );

  if (error) {
    return (
      <Blank icon={FileX} title="This document cannot be opened">
        <p role="alert">{error.message}</p>
      </Blank>
    );
  }
  if (!patent) return <div aria-busy />;
  return (
    <div class="reader">
      <ReaderBar state={state} patent={patent} matches={matches.data} target={target} onGo={setTarget} />
      <div class="panes">
        <aside aria-label="Outline">
          <Contents patent={patent} onGo={setTarget} />
          <ClaimTree patent={patent} claims={outline.data?.claims ?? []} onGo={setTarget} />
        </aside>
        <FullText patent={patent} marking={marking} target={target} />
        <aside aria-label="Analysis">
          <Fault error={matches.error ?? outline.error} />
          <QuestionBox id={patent.id} onGo={setTarget} />
          <KeyArguments patent={patent} threshold={threshold} target={target} onGo={setTarget} />
          <Keywords keywords={patent.keywords ?? []} />
          <Classes patent={patent} titles={outline.data?.ipc_titles ?? {}} />
        </aside>
      </div>
    </div>
  );
}
