"""A claim's elements, and the words of each that a disclosure would share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from priorlight.enrich.claims.boundaries import CHARACTERISING, CONJUNCTION, ITEM_MARK, MARKUSH, element_starts
from priorlight.enrich.claims.dependencies import LABEL, REFERENCE

type Part = Literal["preamble", "known", "limitation"]
"""`known` is the rest of a two-part claim's first part, which the applicant admits to be prior art."""

_SIGN = r"(?:\d{1,4}[a-z]?|[A-Z]{1,2}\d{0,3})['′″]*"  # 12, 12a, S101, 14′
_SIGNS = re.compile(rf"\s\({_SIGN}(?:\s?[,;–-]\s?{_SIGN})*\)")  # (12, 14a; 16)
_ITEM = re.compile(rf"\A{ITEM_MARK}\s+", re.IGNORECASE)
_TAIL = re.compile(rf"(?<![\s,;:.])[\s,;:.]*+(?:(?<=\s){CONJUNCTION}[\s,;:.]*+)?\Z", re.IGNORECASE)  # "; and"
_SECOND_PART = re.compile(rf"\A{CHARACTERISING}", re.IGNORECASE)
_LAST_ITEM = re.compile(rf"[;,]\s+{CONJUNCTION},?\Z", re.IGNORECASE)
_TO_PARENT = r"(?:(?:according|pursuant)\s+to|in\s+accordance\s+with|as\s+(?:\w+\s+){1,2}(?:in|by)|of|nach|selon)\s+"
_WHICHEVER = r"(?:(?:any|one|either|more|or|of|the|la|l['’]une|quelconque|des|einem|der)\s+){0,6}"
_PARENT = re.compile(rf"\s?\b(?:{_TO_PARENT})?{_WHICHEVER}{REFERENCE.pattern}", re.IGNORECASE)
_ALTERNATIVE = re.compile(rf"[,;]\s+(?:{CONJUNCTION}\s+)?|\s+{CONJUNCTION}\s+", re.IGNORECASE)
_GROUP_END = re.compile(r"\b(?:wherein|whereby|which|such that|so that|(?:and|,)\s+(?:the|said))\b", re.IGNORECASE)


@dataclass(slots=True, frozen=True)
class Element:
    text: str
    part: Part
    level: int
    """How many lists it stands inside."""


def split_claim(text: str, breaks: Sequence[int] = ()) -> list[Element]:
    """The elements in order, as written, without the claim's number or the punctuation between them."""
    start = label.end() if (label := LABEL.match(text)) else 0
    spans = pairwise([start, *element_starts(text, breaks), len(text)])
    pieces = [piece for first, end in spans if (piece := " ".join(text[first:end].split()))]
    second_part = next((place for place, piece in enumerate(pieces) if _SECOND_PART.match(piece)), 0)
    has_preamble = len(pieces) > 1 and not pieces[0].endswith(".") and not REFERENCE.search(pieces[0])

    def part(place: int) -> Part:
        return "preamble" if place == 0 and has_preamble else "known" if place < second_part else "limitation"

    return [
        Element(bare, part(place), level)
        for place, (piece, level) in enumerate(zip(pieces, _levels(pieces), strict=True))
        if (bare := _TAIL.sub("", piece))
    ]


def wording(text: str) -> str:
    """The text without what only its own patent explains: reference signs, item marks and the names of parents."""
    return _PARENT.sub("", _SIGNS.sub("", _ITEM.sub("", text)))


def markush(text: str) -> tuple[str, list[str]]:
    """The text around its first Markush group, and that group's alternatives. Without one, the text and none."""
    if group := MARKUSH.search(text):
        end = found.start() if (found := _GROUP_END.search(text, group.end())) else len(text)
        alternatives = [name for piece in _ALTERNATIVE.split(text[group.end() : end]) if (name := piece.strip(" ,;"))]
        if len(alternatives) > 1:
            return text[: group.start()] + text[end:], alternatives
    return text, []


def _levels(pieces: Sequence[str]) -> Iterator[int]:
    """A colon opens a list, and the item that follows "; and" is its last."""
    closing: list[bool] = []  # for each open list, whether its last item has come
    for piece in pieces:
        if _SECOND_PART.match(piece):
            closing.clear()
        yield len(closing)
        if piece.endswith(":"):
            closing.append(False)
            continue
        while len(closing) > 1 and closing[-1]:
            closing.pop()
        if closing and _LAST_ITEM.search(piece):
            closing[-1] = True
