import type { Patent } from "./state.ts";

export function Bibliography({ patent }: { patent: Patent }) {
  const facts = {
    Published: patent.published,
    Filed: patent.filed,
    Priority: patent.priority,
    Application: patent.application,
    Applicants: patent.applicants?.join("; "),
    Inventors: patent.inventors?.join("; "),
  };
  return (
    <dl class="bibliography">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name} class={name.toLowerCase()}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
