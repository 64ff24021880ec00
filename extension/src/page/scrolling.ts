/** Brings text to the middle of the view, however long its paragraph and whichever pane scrolls. */

export function scrollTo({ startContainer, startOffset, endOffset }: StaticRange) {
  const range = new Range();
  range.setStart(startContainer, startOffset);
  range.setEnd(startContainer, endOffset);
  enclosing(startContainer)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  for (let pane = enclosing(startContainer); pane; pane = enclosing(pane)) {
    const { top, bottom } =
      pane === document.scrollingElement ? { top: 0, bottom: innerHeight } : pane.getBoundingClientRect();
    const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    if (scrolls(pane)) pane.scrollBy({ top: range.getBoundingClientRect().top - middle, behavior: "instant" });
  }
}

function scrolls(pane: Element): boolean {
  return pane === document.scrollingElement || ["auto", "scroll"].includes(getComputedStyle(pane).overflowY);
}

function enclosing(node: Node): Element | null {
  const parent = (node as Element | Text).assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}
