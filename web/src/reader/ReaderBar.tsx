import { ArrowLeft, ChevronLeft, ChevronRight, Grid3x3 } from "lucide-preact";
import { searchClaim } from "../novelty/state.ts";
import { go } from "../shell/place.ts";
import { useShortcuts } from "../ui/useShortcuts.ts";
import { Stepper } from "./Stepper.tsx";
import { type Patent, type ReaderState, readerPath, type Target } from "./state.ts";

interface Props {
  state: ReaderState;
  patent: Patent;
  matches?: Target[];
  target?: Target;
  onGo: (target: Target) => void;
}

function Neighbours({ state, documents }: { state: ReaderState; documents: string[] }) {
  const rank = documents.indexOf(state.id);
  const open = (id?: string) => () => id && go(readerPath(id), { reader: { ...state, id, target: undefined } });
  const [previous, next] = [documents[rank - 1], documents[rank + 1]];
  useShortcuts({ k: open(previous), j: open(next) });
  return (
    <>
      <a class="link" href="#/search">
        <ArrowLeft />
        Results
      </a>
      <span class="stepper">
        <button
          type="button"
          class="icon"
          title="Previous document"
          aria-keyshortcuts="k"
          disabled={!previous}
          onClick={open(previous)}
        >
          <ChevronLeft />
        </button>
        <span class="figure">Document {rank + 1}</span>
        <button
          type="button"
          class="icon"
          title="Next document"
          aria-keyshortcuts="j"
          disabled={!next}
          onClick={open(next)}
        >
          <ChevronRight />
        </button>
      </span>
    </>
  );
}

export function ReaderBar({ state, patent: { id, title }, matches, target, onGo }: Props) {
  return (
    <div class="row reader-bar">
      {state.documents && <Neighbours state={state} documents={state.documents} />}
      <p>
        <b>{id}</b> <span class="quiet">{title}</span>
      </p>
      {matches && (
        <section class="row" aria-label="Hits">
          <mark class="match">Hits</mark>
          <Stepper noun="hit" stops={matches} target={target} onGo={onGo} keys={["p", "n"]} />
        </section>
      )}
      <button type="button" onClick={() => searchClaim({ patent: id })}>
        <Grid3x3 />
        Prior art for this patent
      </button>
    </div>
  );
}
