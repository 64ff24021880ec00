import { useEffect } from "preact/hooks";
import { AlertsScreen } from "../alerts/AlertsScreen.tsx";
import { DataScreen } from "../data/DataScreen.tsx";
import { NoveltyScreen } from "../novelty/NoveltyScreen.tsx";
import { ProjectsScreen } from "../projects/ProjectsScreen.tsx";
import { ReaderScreen } from "../reader/ReaderScreen.tsx";
import { SearchScreen } from "../search/SearchScreen.tsx";
import { Tooltip } from "../ui/Tooltip.tsx";
import { Header, SCREENS } from "./Header.tsx";
import { KeyDialog } from "./KeyDialog.tsx";
import { path } from "./place.ts";
import { useStatusPolling } from "./status.ts";

export function App() {
  const [, named = "", ...rest] = path.value.split("/");
  const screen = Object.hasOwn(SCREENS, named) || named === "read" ? named : "search";
  const id = decodeURIComponent(rest.join("/"));
  useStatusPolling();
  useEffect(() => {
    document.title = `${SCREENS[screen] ?? id} · priorlight`;
  }, [screen, id]);

  // Search and Novelty stay mounted, so that the way back from a document finds them as they were left.
  return (
    <>
      <Header screen={screen} />
      <main>
        <SearchScreen shown={screen === "search"} />
        <NoveltyScreen shown={screen === "novelty"} />
        {screen === "read" && <ReaderScreen key={id} id={id} />}
        {screen === "projects" && <ProjectsScreen />}
        {screen === "alerts" && <AlertsScreen />}
        {screen === "data" && <DataScreen />}
      </main>
      <KeyDialog />
      <Tooltip />
    </>
  );
}
