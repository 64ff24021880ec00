/** What the panel and the script in the page say to each other. */

import type { Passage } from "../../web/src/api/schema.d.ts";

export const FIELDS = ["abstract", "claims", "description"] as const;
export type Field = (typeof FIELDS)[number];

export function byField<T>(make: (field: Field) => T): Record<Field, T> {
  return { abstract: make("abstract"), claims: make("claims"), description: make("description") };
}

/** A page's text, as a record in the server's JSON input format. */
export type PageText = Record<Field, Pick<Passage, "text" | "kind">[]>;

/** Part of a passage. Unlike the server's offsets, these count UTF-16 units, as the DOM does. */
export interface Span {
  field: Field;
  index: number;
  start: number;
  end: number;
}

export const KINDS = ["problem", "solution", "advantage", "quantity"] as const;
export type Kind = (typeof KINDS)[number];

export interface Mark {
  kind: Kind;
  span: Span;
}

export type ToPage = { type: "mark"; marks: Mark[] } | { type: "show"; span: Span };

export type ToPanel = { type: "text"; text: PageText } | { type: "selection"; text: string } | { type: "changed" };
