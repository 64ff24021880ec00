/** The key arguments and quantities that the server finds in a page's text. */

import type { Quantity } from "../../../web/src/api/schema.d.ts";
import { FIELDS, type Field, type Mark, type PageText, type Span } from "../messages.ts";
import { answerOf, api, type Server } from "../server.ts";

export interface Finding extends Mark {
  text: string;
  probability?: number;
  quantity?: Quantity;
}

type Offsets = Pick<Span, "start" | "end">;

/** The server counts code points, and JavaScript counts a character such as 𝛼 as two. */
export function spansIn(text: string, field: Field, index: number): (found: Offsets) => Span {
  const units = [0];
  if (/[\u{10000}-\u{10ffff}]/u.test(text)) for (const point of text) units.push((units.at(-1) ?? 0) + point.length);
  return ({ start, end }) => ({ field, index, start: units[start] ?? start, end: units[end] ?? end });
}

export async function findingsIn(page: PageText, server: Server): Promise<Finding[]> {
  if (FIELDS.every((field) => !page[field].length)) {
    throw new Error("This page shows no text. The text of a PDF, an image or an embedded frame cannot be read.");
  }
  const params = { query: { only: "quantities,arguments" } };
  const patent = await answerOf(api(server).POST("/v1/enrich", { params, body: page }));
  return FIELDS.flatMap((field) =>
    (patent[field] ?? []).flatMap(({ text, arguments: sentences = [], quantities = [] }, index): Finding[] => {
      const spanOf = spansIn(text, field, index);
      function placed(found: Offsets) {
        const span = spanOf(found);
        return { span, text: text.slice(span.start, span.end) };
      }
      return [
        ...sentences.map((one) => ({ ...placed(one), kind: one.role, probability: one.probability })),
        ...quantities.map((quantity) => ({ ...placed(quantity), kind: "quantity" as const, quantity })),
      ];
    }),
  );
}
