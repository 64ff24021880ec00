import type { ComponentChildren } from "preact";
import { go } from "../shell/place.ts";
import { type ReaderState, readerPath } from "./state.ts";

/** A real link, so that it also opens in a new tab. There the document stands alone, without the search. */
export function ReaderLink({ to, children }: { to: ReaderState; children: ComponentChildren }) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(readerPath(to.id), { reader: to });
  }
  return (
    <a href={`#${readerPath(to.id)}`} onClick={onClick}>
      {children}
    </a>
  );
}
