import type { Outline } from "../api/schema.d.ts";
import { searchAfresh } from "../search/state.ts";
import { classTitle, percent } from "../ui/format.ts";
import type { Patent } from "./state.ts";

function ClassLink({ code }: { code: string }) {
  return (
    <button type="button" class="link" title="Search this class" onClick={() => searchAfresh({ text: `ipc:${code}` })}>
      {code}
    </button>
  );
}

export function Classes({ patent, titles }: { patent: Patent; titles: Outline["ipc_titles"] }) {
  const assigned = Map.groupBy(patent.ipc ?? [], (code) => titles[code]);
  const { subclass = [], group = [] } = patent.ipc_predicted ?? {};
  return (
    <>
      <section class="classes" aria-label="Assigned IPC">
        <h2>Assigned IPC</h2>
        {assigned.size === 0 && <p class="quiet">None.</p>}
        {[...assigned].map(([title, codes]) => (
          <div key={codes[0]} class="row">
            {codes.map((code) => (
              <ClassLink key={code} code={code} />
            ))}
            <small title={title ?? undefined}>{classTitle(title)}</small>
          </div>
        ))}
      </section>
      <section class="classes" aria-label="Predicted IPC">
        <h2>Predicted IPC</h2>
        {[...subclass, ...group].map(({ code, score, title }) => (
          <div key={code} class="row">
            <ClassLink code={code} />
            <span class="figure">{percent(score)}</span>
            <small title={title ?? undefined}>{classTitle(title)}</small>
          </div>
        ))}
      </section>
    </>
  );
}
