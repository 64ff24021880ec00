import type { Passage, Patent as StoredPatent, TextField } from "../api/schema.d.ts";
import type { Selection } from "../search/state.ts";

export type Patent = Omit<StoredPatent, "embeddings">;

export const TEXT_FIELDS: TextField[] = ["title", "abstract", "claims", "description"];

export const isTextField = (field: string): field is TextField => (TEXT_FIELDS as string[]).includes(field);

export const passagesOf = (patent: Patent, field: TextField): Passage[] =>
  patent[field === "title" ? "titles" : field] ?? [];

/** A passage, or a stretch of it. */
export interface Target {
  field: TextField;
  index: number;
  start?: number;
  end?: number;
}

export interface ReaderState {
  id: string;
  target?: Target;
  /** The search that led here, whose matches are marked. */
  selection?: Selection;
  /** That search's hits. */
  documents?: string[];
}

export const anchor = ({ field, index }: Target) => `${field}-${index}`;

export const readerPath = (id: string) => `/read/${encodeURIComponent(id)}`;
