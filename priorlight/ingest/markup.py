"""Turns the offices' text markup into passages.

An element is first written as one string, in which control characters that XML cannot hold mark its structure.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from lxml import etree
from lxml.etree import _Element as Element

from priorlight.ingest.cals import table_rows
from priorlight.ingest.claim_lists import printed_number, single_claims
from priorlight.ingest.scripts import LOWER, RAISE, flatten_superscripts
from priorlight.patent import Passage

_PART, _TABLE, _ROW, _CELL = "\x03", "\x04", "\x05", "\x06"

# Tags that may stand inside a word. Every other tag parts words.
_INLINE = ("b", "i", "u", "o", "smallcaps", "figref", "claim-ref", "crossref", "patcit", "nplcit", "text", "ins", "ref")
_SUPERSCRIPTS = frozenset({"sup", "sup2"})
_SUBSCRIPTS = frozenset({"sub", "sub2"})
_UNSEEN = frozenset({"annotation", "annotation-xml", "del", "claim-statement"})
_PARAGRAPHS = frozenset({"p", "heading"})
_INVISIBLE = re.compile(
    "[\u00ad\u200b\u2060\ufeff]|(?<=[a-zäöüé])¬ ?"
)  # OCR writes a hyphen at the end of a line as ¬.
_INVISIBLE_OPERATORS = "\u2061\u2062\u2063\u2064"
_TABLE_EDGE = re.compile(f" ?{_TABLE}[ {_TABLE}]*")
_LEADING_NUMBER = re.compile(r"\[(\d{3,5})\] ?")


def _drop_styles(part: Element) -> None:
    """Merges bold, italic and the like into the text around them, which libxml2 does faster than a walk."""
    etree.strip_tags(part, *_INLINE)


def line(element: Element | None) -> str:
    """All of an element's text on one line."""
    return "" if element is None else _one_line(_marked(element))


def paragraphs(part: Element, language: str | None) -> list[Passage]:
    """The headings, paragraphs and tables of an abstract or description. A list stays in its paragraph."""
    _drop_styles(part)
    return [passage for block in _blocks(part) for passage in _passages(block, language)]


def claims(part: Element, language: str | None) -> list[Passage]:
    _drop_styles(part)
    elements = list(part.iter("claim")) or [part]
    found = [(_claim_parts(element), element.get("num", "").strip().lstrip("0")) for element in elements]
    # OPS and scanned PCT applications put all claims into one element.
    if len(found) == 1 and len(texts := single_claims("\n".join(found[0][0]))) > 1:
        found = [(text.split("\n"), "") for text in texts]
    return [claim(parts, number, language) for parts, number in found if parts]


def claim(parts: list[str], number: str, language: str | None) -> Passage:
    """The number that the text starts with counts before the one that the file gives."""
    text = " ".join(parts)
    breaks = list(accumulate(len(part) + 1 for part in parts[:-1]))
    return Passage(text, printed_number(text) or number or None, language=language, breaks=breaks)


def _claim_parts(element: Element) -> list[str]:
    marked = _TABLE_EDGE.sub(_ROW, _marked(element))
    return [part for piece in marked.split(_PART) if (part := _laid_out(piece).strip(" \n"))]


def _blocks(part: Element) -> Iterator[Element | str]:
    """The outermost elements that hold no paragraph, and any text between them."""
    yield part.text or ""
    for child in part:
        if child.tag in _PARAGRAPHS or child.tag in ("tables", "table") or next(child.iter(*_PARAGRAPHS), None) is None:
            yield child
        else:
            yield from _blocks(child)
        if tail := child.tail:
            yield tail


def _passages(block: Element | str, language: str | None) -> Iterator[Passage]:
    if isinstance(block, str):
        if any(map(str.isalnum, block)) and (text := _tidy(block)):
            yield Passage(text, language=language)
        return
    marked = _TABLE + _table(block) + _TABLE if block.tag == "table" else _marked(block)
    if block.tag == "heading" and _TABLE not in marked:
        if text := _one_line(marked):
            yield Passage(text, kind="heading", language=language)
        return
    number = _paragraph_number(block)
    for place, piece in enumerate(marked.replace(_PART, " ").split(_TABLE)):
        text = _laid_out(piece)
        if printed := _LEADING_NUMBER.match(text):
            number, text = printed[1], text[printed.end() :]
        if text:
            yield Passage(text, number, "table" if place % 2 else "text", language)


def _paragraph_number(block: Element) -> str | None:
    """The USPTO gives 0000 to a paragraph that it does not number, but may number the items of a list in it."""
    own = block.get("num", "") if block.tag == "p" else ""
    if own.strip("0"):
        return own.strip("[] p")
    return next((number for item in block.iter("li") if (number := item.get("num", "")).strip("0")), None)


def _marked(element: Element) -> str:
    text = element.text or ""
    if not len(element):
        return text
    pieces = [text]
    for child in element:
        tag = child.tag
        if tag in _SUBSCRIPTS:
            pieces.append(_subscript(pieces[-1], _marked(child)))
        elif tag in _SUPERSCRIPTS:
            pieces.append(RAISE + _marked(child) + LOWER)
        elif tag == "claim-text":
            pieces.append(_PART + _marked(child) + _PART)
        elif tag == "table":
            pieces.append(_TABLE + _table(child) + _TABLE)
        elif tag == "math":
            pieces.append(f" {_formula(child)} ")
        elif tag in _INLINE:
            pieces.append(_marked(child))
        elif tag not in _UNSEEN:
            pieces.append(f" {_marked(child)} ")
        if tail := child.tail:
            pieces.append(tail)
    return "".join(pieces)


def _subscript(before: str, script: str) -> str:
    """Al2O3, but 10_1, which is not 101."""
    return f"_{script}" if before[-1:].isdigit() and script[:1].isdigit() else script


def _table(table: Element) -> str:
    rows = []
    for part in table:
        if part.tag == "tgroup":
            rows += [_CELL.join(cells) for cells in table_rows(part, line)]
        elif title := line(part):
            rows.append(title)
    return _ROW.join(rows)


def _formula(element: Element) -> str:
    """MathML on one line."""
    if element.tag in _UNSEEN:
        return ""
    if not len(element):
        text = (element.text or "").strip()
        return " " if text in _INVISIBLE_OPERATORS else f" {text} " if element.tag == "mtext" else text
    parts = [_formula(child) for child in element]
    match element.tag, parts:
        case "msub", [base, low]:
            return base + _subscript(base, low)
        case "msup", [base, high]:
            return base + RAISE + high + LOWER
        case "msubsup", [base, low, high]:
            return base + _subscript(base, low) + RAISE + high + LOWER
        case "mfrac", _:
            return "/".join(part if part.isalnum() else f"({part.strip()})" for part in parts)
        case "msqrt", _:
            return f"√({''.join(parts)})"
        case "mfenced", _:
            return element.get("open", "(") + ", ".join(parts) + element.get("close", ")")
        case "mrow" | "math" | "mtd" | "mstyle", _:
            return "".join(parts)
        case _:
            return " ".join(parts)


def _tidy(marked: str) -> str:
    # A printable string has no marks, invisible characters or spaces other than the plain one.
    if marked.isprintable() and "  " not in marked and "¬" not in marked:
        return marked.strip()
    return " ".join(flatten_superscripts(_INVISIBLE.sub("", marked)).split())


def _laid_out(marked: str) -> str:
    return _tidy(marked).replace(_ROW, "\n").replace(_CELL, "\t")


def _one_line(marked: str) -> str:
    return _tidy(marked if marked.isprintable() else re.sub(f"[{_PART}-{_CELL}]", " ", marked))
