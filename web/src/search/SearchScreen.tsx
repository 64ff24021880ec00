import { FirstSteps } from "../data/FirstSteps.tsx";
import { status } from "../shell/status.ts";
import { Guide } from "./Guide.tsx";
import { QueryForm } from "./QueryForm.tsx";
import { Results } from "./Results.tsx";
import { searchState } from "./state.ts";

export function SearchScreen({ shown }: { shown: boolean }) {
  const state = searchState();
  return (
    <section class="search" aria-label="Search" hidden={!shown}>
      <h1 class="unseen">Search</h1>
      <QueryForm state={state} shown={shown} />
      {status.value?.documents === 0 ? (
        <FirstSteps />
      ) : state.text ? (
        <Results state={state} shown={shown} />
      ) : (
        <Guide />
      )}
    </section>
  );
}
