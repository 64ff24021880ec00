import { useLayoutEffect, useRef } from "preact/hooks";
import type { TextField } from "../api/schema.d.ts";
import { label } from "../ui/format.ts";
import { Bibliography } from "./Bibliography.tsx";
import { Block } from "./Block.tsx";
import type { Marking } from "./spans.ts";
import type { Patent } from "./state.ts";
import { anchor, passagesOf, type Target } from "./state.ts";

const BLOCK_SIZE = 12;

export function FullText({ patent, marking, target }: { patent: Patent; marking: Marking; target?: Target }) {
  const pane = useRef<HTMLElement>(null);

  useLayoutEffect(() => pane.current?.focus(), []);
  useLayoutEffect(() => {
    const passage = target && document.getElementById(anchor(target));
    const stretch = passage?.querySelector(".current");
    (stretch ?? passage)?.scrollIntoView({ block: stretch ? "center" : "start" });
  }, [target]);

  function blocks(field: TextField) {
    const passages = passagesOf(patent, field);
    return Array.from({ length: Math.ceil(passages.length / BLOCK_SIZE) }, (_, place) => {
      const [from, to] = [place * BLOCK_SIZE, (place + 1) * BLOCK_SIZE];
      const inside = target?.field === field && from <= target.index && target.index < to;
      return (
        <Block
          key={from}
          field={field}
          passages={passages}
          from={from}
          to={to}
          marking={marking}
          target={inside ? target : undefined}
        />
      );
    });
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must take the keyboard's focus
    <article ref={pane} class="full-text" aria-label="Full text" tabIndex={0}>
      {patent.titles?.length ? blocks("title") : <h1>{patent.id}</h1>}
      <Bibliography patent={patent} />
      {(["abstract", "claims", "description"] as const)
        .filter((field) => passagesOf(patent, field).length > 0)
        .map((field) => (
          <section key={field}>
            <h2>{label(field)}</h2>
            {blocks(field)}
          </section>
        ))}
    </article>
  );
}
