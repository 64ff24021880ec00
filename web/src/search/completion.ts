import { answer, api } from "../api/client.ts";
import type { Suggestion } from "../api/schema.d.ts";
import { counted } from "../ui/format.ts";
import UNITS from "./units.json";

export interface Completion {
  kind: "field" | "unit" | "term" | "related";
  text: string;
  note: string;
  /** What takes the place of the text from `from` to the caret. */
  insert: string;
  from: number;
}

const WORD = /(?<=^|[\s(,:])\p{L}[\p{L}\p{N}_-]{1,60}$/u;
const UNIT = /(?<=(?:^|[\s(:[{<>=–-])\d[\d.,]*)(?<gap> ?)(?<typed>[\p{L}°%][\p{L}\d%/·]*|)$/u;
const OPERATOR = /^(AND|OR|NOT|XOR|TO|(ADJ|NEAR|WITH|SAME)\d*)$/;
const MOST = 8;

/** So that `um` finds `µm`, and `c` finds `°C`. */
const folded = (unit: string) => unit.toLowerCase().replace("µ", "u").replace("°", "");

function units(before: string): Completion[] {
  const { gap, typed = "" } = UNIT.exec(before)?.groups ?? {};
  if (!gap && !typed) return [];
  const from = before.length - typed.length;
  return Object.entries(UNITS)
    .flatMap(([note, symbols]) => symbols.map((text) => ({ kind: "unit" as const, text, note, insert: text, from })))
    .filter(({ text }) => folded(text).startsWith(folded(typed)))
    .slice(0, MOST);
}

async function terms(word: string, from: number): Promise<Completion[]> {
  const { completions, synonyms } = await answer(api.POST("/v1/suggest", { body: { text: word, size: 5 } }));
  const offer =
    (kind: Completion["kind"]) =>
    ({ text, documents }: Suggestion): Completion => ({
      kind,
      text,
      note: counted(documents, "document"),
      insert: /^\p{L}+$/u.test(text) ? text : `"${text}"`,
      from,
    });
  const related = synonyms.filter(({ text }) => !completions.some((known) => known.text === text));
  return [...completions.map(offer("term")), ...related.map(offer("related"))];
}

/** What may continue the text before the caret. */
export async function complete(before: string, fields: string[]): Promise<Completion[]> {
  const insideQuotes = before.split('"').length % 2 === 0;
  if (insideQuotes) return [];
  const [measures, word] = [units(before), WORD.exec(before)];
  if (measures.length > 0 || !word || OPERATOR.test(word[0])) return measures;
  const named = fields
    .filter((field) => field.startsWith(word[0].toLowerCase()))
    .map((field) => ({ kind: "field" as const, text: `${field}:`, note: "", insert: `${field}:`, from: word.index }));
  return [...named, ...(await terms(word[0], word.index))];
}
