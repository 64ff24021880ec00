import { useAnswer } from "../api/useAnswer.ts";
import { search } from "../search/state.ts";
import { count } from "../ui/format.ts";
import { Fault } from "../ui/Notices.tsx";
import { readProject } from "./history.ts";

/** The current project's sets, beside a search. `asked` changes with each search, which may have added one. */
export function Sets({ project, asked }: { project: string; asked: number }) {
  const { data, error } = useAnswer({ project, asked }, () => readProject(project));
  return (
    <section aria-label="Sets">
      <h2>Sets of {project}</h2>
      <Fault error={error} />
      <div class="card choices">
        {data?.sets.map(({ number, query, total }) => (
          <button key={number} type="button" title={query} onClick={() => search({ text: `#${number}`, filters: [] })}>
            <code>
              <b>#{number}</b> {query}
            </code>
            <small>{count(total)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
