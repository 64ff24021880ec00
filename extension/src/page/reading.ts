/** Cuts the visible text of a page into the passages of an abstract, claims and a description. */

import { byField, FIELDS, type Field } from "../messages.ts";
import { isRendered, PagePassage } from "./passage.ts";

const NOT_PROSE = "nav, [role=navigation], button, select, textarea, svg, noscript, [contenteditable=true]";
const HEADING = "h1, h2, h3, h4, h5, h6, heading, [role=heading]";
/** A table that holds one of these lays out the page, and its cells are read as paragraphs. */
const LAYOUT = "table, p, div, h1, h2, h3";
const IN_LINE = /^(inline|contents|ruby|math)/;
/** Without its caret, 10<sup>3</sup> would be read as 103. */
const EXPONENT = /^[-−–+]?\d+$/;
/** "Claims (20)", "Abstract of EP0000001 (A1)", "Description" */
const FIELD_TITLE = /^(abstract|claims|description)(?: *\(\d+\)|:| of [a-z]{2}\d.*)?$/;
/** Lines of text that is shown as it was typed, with an empty line after each paragraph. */
const TYPED_PARAGRAPH = /(?<blank>\n\s*\n)|(?:[^\n]|\n(?!\s*\n))+/g;

export function readPage(root: Element): Record<Field, PagePassage[]> {
  const reader = new Reader();
  reader.visit(root);
  reader.endPassage();
  return reader.passages;
}

class Reader {
  passages = byField((): PagePassage[] => []);
  #passage = new PagePassage();
  /** The field that an enclosing element names. It outranks the one that the last heading named. */
  #enclosing: Field | undefined;
  #headed: Field = "description";

  endPassage() {
    const passage = this.#passage;
    this.#passage = new PagePassage();
    if (!passage.text) return;
    const titled = FIELD_TITLE.exec(passage.text.toLowerCase())?.[1] as Field | undefined;
    if (passage.kind === "heading") this.#headed = titled ?? "description";
    if (!titled) this.passages[this.#enclosing ?? this.#headed].push(passage);
  }

  visit(element: Element) {
    if (element.matches(NOT_PROSE) || !isRendered(element)) return;
    const style = getComputedStyle(element);
    const field = namedField(element);
    const isHeading = element.matches(HEADING);
    const isTable = element instanceof HTMLTableElement && !element.querySelector(LAYOUT);
    if (this.#passage.kind === "table" && element.localName === "br") return this.#passage.separate(" ");
    if (element.localName === "br") return this.endPassage();
    if (this.#passage.kind === "table" || (IN_LINE.test(style.display) && !field && !isHeading && !isTable)) {
      return this.#visitInside(element, style);
    }
    this.endPassage();
    const outer = this.#enclosing;
    this.#enclosing = field ?? outer;
    this.#passage.kind = isTable ? "table" : isHeading ? "heading" : "text";
    this.#visitInside(element, style);
    this.endPassage();
    this.#enclosing = outer;
  }

  #visitInside(element: Element, style: CSSStyleDeclaration) {
    if (this.#passage.kind === "table") this.#passage.separate(tableBreak(element));
    if (element.localName === "sup" && EXPONENT.test(element.textContent)) this.#passage.separate("^");
    for (const child of shownChildren(element)) {
      if (child instanceof Element) this.visit(child);
      else if (child instanceof Text) this.#addText(child, style.whiteSpaceCollapse !== "collapse");
    }
  }

  #addText(node: Text, isTyped: boolean) {
    if (!isTyped || this.#passage.kind === "table") return this.#passage.add(node, node.data, 0);
    for (const { 0: part, index, groups } of node.data.matchAll(TYPED_PARAGRAPH)) {
      if (groups?.blank) this.endPassage();
      else this.#passage.add(node, part, index);
    }
  }
}

function namedField(element: Element): Field | undefined {
  const names = [element.id, element.getAttribute("itemprop"), ...element.classList];
  return FIELDS.find((field) => names.includes(field));
}

/** The server reads a table with a line for each row and a tab between cells. */
function tableBreak(element: Element): string {
  if (element instanceof HTMLTableRowElement) return "\n";
  const before = element.previousElementSibling;
  return before instanceof HTMLTableCellElement ? "\t".repeat(before.colSpan) : "";
}

function shownChildren(element: Element): Iterable<Node> {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  return (element.shadowRoot ?? element).childNodes;
}
