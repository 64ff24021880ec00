/**
 * Where the user is. The address names only the screen and the document. Queries and claims live in the history
 * entry's state, so that Back and reload restore them and no URL ever holds them.
 */
import { signal } from "@preact/signals";
import type { NoveltyState } from "../novelty/state.ts";
import type { ReaderState } from "../reader/state.ts";
import type { SearchState } from "../search/state.ts";

export interface Place {
  search?: SearchState;
  novelty?: NoveltyState;
  reader?: ReaderState;
  /** The name of the alert that is open. */
  alert?: string;
}

export const path = signal("");
export const place = signal<Place>({});

function arrive() {
  // A plain link makes an entry with no state. It inherits the work in hand.
  if (!history.state) history.replaceState({ ...place.value, reader: undefined }, "");
  place.value = history.state;
  path.value = location.hash.slice(1) || "/search";
}

export function followHistory() {
  addEventListener("popstate", arrive);
  arrive();
}

export function go(to: string, changes: Place) {
  history.pushState({ ...place.value, ...changes }, "", `#${to}`);
  arrive();
}

/** Changes the state without making a step for Back. */
export function amend(changes: Place) {
  history.replaceState({ ...place.value, ...changes }, "");
  arrive();
}
