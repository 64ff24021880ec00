import type { Passage } from "../api/schema.d.ts";
import { Marked, type Span, spansWithin } from "../ui/Marked.tsx";
import { anchor, type Target } from "./state.ts";

interface Piece {
  from: number;
  text: string;
  spans: Span[];
}

function split(whole: Omit<Piece, "from">, separator: string): Piece[] {
  let next = 0;
  return whole.text.split(separator).map((text) => {
    const [from, to] = [next, next + Array.from(text).length];
    next = to + 1;
    return { from, text, spans: spansWithin(whole.spans, from, to) };
  });
}

function Grid({ text, spans }: { text: string; spans: Span[] }) {
  const rows = split({ text, spans }, "\n").map((row) => ({ from: row.from, cells: split(row, "\t") }));
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, so it must take the keyboard's focus
    <div class="grid" tabIndex={0}>
      <table>
        <tbody>
          {rows.map(({ from, cells }) => (
            <tr key={from}>
              {cells.map((cell) => (
                <td key={cell.from} colSpan={cells.length === 1 ? width : 1}>
                  <Marked text={cell.text} spans={cell.spans} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Without `spans` it is bare text, which is the cheapest to make. */
export function PassageView({ passage, place, spans }: { passage: Passage; place: Target; spans?: Span[] }) {
  const { text, kind, number, language } = passage;
  const isGrid = spans && kind === "table";
  const Tag =
    place.field === "title" && place.index === 0 ? "h1" : kind === "heading" ? "h3" : kind === "table" ? "div" : "p";
  const printsOwnNumber = place.field === "claims" && /^\d/.test(text);
  return (
    <Tag
      id={anchor(place)}
      class="passage"
      lang={language ?? undefined}
      data-number={printsOwnNumber ? undefined : (number ?? undefined)}
    >
      {isGrid ? <Grid text={text} spans={spans} /> : spans ? <Marked text={text} spans={spans} /> : text}
    </Tag>
  );
}
