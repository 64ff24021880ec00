import { FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../api/useAnswer.ts";
import { searchState } from "../search/state.ts";
import { Blank } from "../ui/Blank.tsx";
import { counted } from "../ui/format.ts";
import { NamedList } from "../ui/NamedList.tsx";
import { Fault } from "../ui/Notices.tsx";
import { ProjectView } from "./ProjectView.tsx";
import { listProjects } from "./SaveSetButton.tsx";

export function ProjectsScreen() {
  const { data: projects, error, reload } = useAnswer("projects", listProjects);
  const [wanted, setWanted] = useState(searchState().project);
  const chosen = projects?.find(({ name }) => name === wanted) ?? projects?.[0];
  if (!projects) return <Fault error={error} />;
  if (!chosen) {
    return (
      <Blank icon={FolderOpen} title="No projects yet">
        <p>
          A project numbers your searches, so that you can combine them and report them. <a href="#/search">Search</a>,
          then choose “Save as set”.
        </p>
      </Blank>
    );
  }
  const items = projects.map(({ name, set_count }) => ({ name, note: counted(set_count, "set") }));
  return (
    <div class="panes listing">
      <NamedList title="Projects" items={items} chosen={chosen.name} onChoose={setWanted} />
      <ProjectView key={chosen.name} name={chosen.name} onDeleted={reload} />
    </div>
  );
}
