import { ListPlus } from "lucide-preact";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { type Selection, search } from "../search/state.ts";
import { DialogButton } from "../ui/FormDialog.tsx";
import type { Fields } from "../ui/forms.ts";

export const listProjects = () => answer(api.GET("/v1/projects"));

function SetFields({ project }: { project?: string | null }) {
  const projects = useAnswer("projects", listProjects).data;
  return (
    <>
      <label>
        Project
        <input
          name="project"
          list="projects"
          defaultValue={project ?? ""}
          placeholder="One of yours, or a new name"
          autocomplete="off"
          required
        />
      </label>
      <datalist id="projects">
        {projects?.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <label>
        Note for the search report
        <input name="note" autocomplete="off" />
      </label>
      <p class="quiet">The set gets the project’s next number, which later queries can name: #1 AND #2.</p>
    </>
  );
}

export function SaveSetButton({ selection: { project, ...query } }: { selection: Selection }) {
  async function save({ project: typed = "", note }: Fields) {
    const name = typed.trim();
    if (!(await listProjects()).some((known) => known.name === name))
      await answer(api.POST("/v1/projects", { body: { name } }));
    await answer(api.POST("/v1/projects/{name}/sets", { params: { path: { name } }, body: { ...query, note } }));
    search({ project: name });
  }
  return (
    <DialogButton
      face={
        <>
          <ListPlus />
          Save as set
        </>
      }
      title="Save this search as a set"
      verb="Save"
      onSubmit={save}
    >
      <SetFields project={project} />
    </DialogButton>
  );
}
