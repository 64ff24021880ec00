/** A paragraph's text with its white space tidied, and the way back from an offset in it to the DOM. */

import type { Passage } from "../../../web/src/api/schema.d.ts";

/** Characters that stand in the passage as they do in their node. */
interface Piece {
  node: Text;
  inNode: number;
  inPassage: number;
  text: string;
}

const WORDS = /\S+(?: \S+)*|(?<space>\s+)/g;

export class PagePassage {
  text = "";
  kind: Passage["kind"] = "text";
  #pieces: Piece[] = [];
  #gap = "";

  /** Adds `part`, which stands at `offset` in the node. */
  add(node: Text, part: string, offset: number) {
    for (const { 0: text, index, groups } of part.matchAll(WORDS)) {
      if (groups?.space) {
        this.#gap ||= " ";
        continue;
      }
      if (this.text || this.#gap.includes("\t")) this.text += this.#gap;
      this.#gap = "";
      this.#pieces.push({ node, inNode: offset + index, inPassage: this.text.length, text });
      this.text += text.toWellFormed();
    }
  }

  /** Puts characters that the page shows by layout alone before the next text, in place of any space. */
  separate(characters: string) {
    this.#gap = this.#gap.replace(" ", "") + characters;
  }

  /** One range for each text node: a single range could not cross into a shadow root. */
  ranges(start: number, end: number): StaticRange[] {
    const touched = this.#pieces.slice(this.#pieceAt(start), this.#pieceAt(end - 1) + 1);
    return Array.from(
      Map.groupBy(touched, (piece) => piece.node),
      ([node, pieces]) => {
        const [first, last] = [pieces[0], pieces.at(-1)] as [Piece, Piece];
        // The white space at a node's edges is taken in, so that a sentence is marked without holes.
        const startOffset = first === touched[0] ? first.inNode + Math.max(start - first.inPassage, 0) : 0;
        const endOffset = last === touched.at(-1) ? last.inNode + end - last.inPassage : node.length;
        return new StaticRange({
          startContainer: node,
          startOffset,
          endContainer: node,
          endOffset: Math.min(endOffset, node.length),
        });
      },
    );
  }

  isIntact(): boolean {
    return this.#pieces.every(
      ({ node, inNode, text }) =>
        node.isConnected && node.data.startsWith(text, inNode) && isRendered(node.parentElement),
    );
  }

  /** By bisection: one table can have thousands of pieces, and as many quantities. */
  #pieceAt(offset: number): number {
    let [low, high] = [0, this.#pieces.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#pieces[middle] as Piece).inPassage <= offset) low = middle;
      else high = middle;
    }
    return low;
  }
}

/** An element with `display: contents` has no box of its own, though its children have. */
export function isRendered(element: Element | null): boolean {
  if (!element || element.checkVisibility({ visibilityProperty: true })) return true;
  return getComputedStyle(element).display === "contents";
}
