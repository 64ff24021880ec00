"""Finds the paragraphs of plain text, and the title, abstract and claims of a document that has no markup for them."""

import re
from itertools import pairwise

from priorlight.errors import InputError
from priorlight.ingest import vocabulary
from priorlight.ingest.bibliography import finished
from priorlight.ingest.claim_lists import printed_number, single_claims
from priorlight.patent import Passage, Patent

_NUMBERED = re.compile(r"\[\d{3,5}\]|\d{1,3}\. [A-Z(]")  # [0012], or a claim
_WIDEST_WRAPPED_LINE = 160
_FULL_LINE = 0.75
"""A line that is shorter than this share of the widest was not ended by wrapping."""
_LONGEST_TITLE = 250


def paragraphs(text: str) -> list[str]:
    """Joins the lines that were wrapped to a width. Any other line break ends a paragraph."""
    lines = [line.strip() for line in text.splitlines()]
    width = max(map(len, lines), default=0)
    pieces = lines[:1]
    for before, line in pairwise(lines):
        wrapped = before and line and width <= _WIDEST_WRAPPED_LINE and _continues(before, line, width)
        pieces += ["\n" if not wrapped else "" if before.endswith("-") else " ", line]
    return [paragraph for paragraph in "".join(pieces).split("\n") if paragraph]


def structured(name: str, passages: list[Passage]) -> Patent:
    """A short first paragraph is the title. The paragraph after "Abstract" and those after "Claims" are those parts."""
    if not passages:
        raise InputError("The document has no text.")
    patent = Patent(name)
    if len(passages[0].text) <= _LONGEST_TITLE and not _part(passages[0].text):
        patent.titles, passages = [Passage(passages[0].text)], passages[1:]
    part, claims = "description", []
    for passage in passages:
        if named := _part(passage.text):
            part = named
        elif part == "abstract":
            patent.abstract.append(passage)
            part = "description"
        elif part == "claims" and passage.kind != "heading":
            claims.append(passage.text)
        else:
            patent.description.append(passage)
            part = "description"
    # Word keeps the numbers of an automatic list out of the text.
    texts = single_claims("\n".join(claims)) if any(map(printed_number, claims)) else claims
    patent.claims = [Passage(text.replace("\n", " "), printed_number(text)) for text in texts]
    return finished(patent)


def _part(line: str) -> str | None:
    return vocabulary.meanings("part_headings.txt").get(line.strip("#*: ").lower())


def _continues(before: str, line: str, width: int) -> bool:
    if _NUMBERED.match(line) or _part(before) or _part(line):
        return False
    return line[0].islower() or (len(before) >= _FULL_LINE * width and not before.endswith("."))
