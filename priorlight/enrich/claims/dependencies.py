"""Tells each claim's number, whether it is cancelled, and the claims that it refers to.

The patterns cover English, German and French, the languages in which the EPO publishes claims.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from priorlight.patent import Passage

_NUMBER = r"\d{1,4}(?!\d)"
_THROUGH = r"(?:[-‐‑–—−~]|to|through|thru|bis|à)"  # claims 1 to 3
_OR = r"(?:,\s*(?:or|and)?|and/or|or|and|oder|und|ou|et)"  # claims 1, 2, or 5
_CLAIM = r"(?:claims?|(?:patent)?anspr[uü]ch(?:e?s|en?)?|revendications?)"

# "1. A", "Claim 1: A", "1) A", "1-14. (canceled)", "1.-14. (canceled)"; but not "1.5 mm"
LABEL = re.compile(
    rf"\s*(?:{_CLAIM}\s*)?(?P<number>{_NUMBER})(?:\s?\.?\s*{_THROUGH}\s*{_NUMBER})?\s?[.:)](?!\d)\s*", re.IGNORECASE
)
_CANCELLED = re.compile(
    rf"(?:{_CLAIM}|{_THROUGH}|{_OR}|[\W\d]|is|are|previously|currently){{0,60}}+"  # "Claims 1-3 and 7 are"
    r"(?:cancell?ed|cancel|deleted|gestrichen|annulée?s?|supprimée?s?)\W*",
    re.IGNORECASE,
)
# In "claim 1, 5 to 10% of which" and "claim 2, 0.5 g", the second number is a value.
_NOT_A_VALUE = rf"(?![.,]\d{{1,3}}\s?%|\.\d|\s?%|\s*{_THROUGH}\s*[\d.]+\s?%)"
_NUMBERS = rf"{_NUMBER}(?:\s*(?:{_THROUGH}|{_OR})\s*(?:{_CLAIM}\s*)?{_NUMBER}{_NOT_A_VALUE})*"
_EARLIER = r"(?:preceding|previous|foregoing|above|prior|earlier|vor(?:her|an)?(?:gehend|stehend|ig)en)"
REFERENCE = re.compile(
    rf"\b(?:(?:{_EARLIER}\s+)?{_CLAIM}\s*(?:\(s\)\s*|nos?\.\s*|#)?(?P<numbers>{_NUMBERS})"  # claims 1 to 3
    rf"|{_EARLIER}\s+{_CLAIM}\b"  # any preceding claim
    rf"|{_CLAIM}\s+(?:précédentes?|above\b))",  # revendications précédentes
    re.IGNORECASE,
)
_SPAN = re.compile(rf"({_NUMBER})(?:\s*{_THROUGH}\s*(?:{_CLAIM}\s*)?({_NUMBER}))?", re.IGNORECASE)


@dataclass(slots=True, frozen=True)
class Claim:
    index: int
    """Its place in `Patent.claims`."""
    number: int
    passage: Passage
    cancelled: bool
    parents: tuple[int, ...]
    """The numbers of the claims that it refers to, lowest first."""

    @property
    def independent(self) -> bool:
        return not self.cancelled and not self.parents


def is_cancelled(text: str) -> bool:
    """Whether the text only says that claims are gone, as `1-14. (canceled)` does."""
    return _CANCELLED.fullmatch(text) is not None


def read_claims(passages: Sequence[Passage]) -> list[Claim]:
    """One `Claim` for each passage. A claim that shows no number follows the one before it."""
    claims: list[Claim] = []
    for index, passage in enumerate(passages):
        number = _own_number(passage) or (claims[-1].number + 1 if claims else 1)
        claims.append(Claim(index, number, passage, is_cancelled(passage.text), _parents(passage.text, number)))
    return claims


def lineage(claim: Claim, claims: Sequence[Claim]) -> list[Claim]:
    """The claim after its ancestors. Of alternative parents it follows the lowest, which is the broadest."""
    live = {other.number: other for other in reversed(claims) if not other.cancelled}
    line = [claim]
    live.pop(claim.number, None)  # taking each claim once ends a circle of references
    while parent := next((live.pop(number) for number in line[-1].parents if number in live), None):
        line.append(parent)
    return line[::-1]


def _own_number(passage: Passage) -> int | None:
    # The printed number comes first: it is the one that other claims refer to.
    found = LABEL.match(passage.text) or re.match(rf"0*(?P<number>{_NUMBER})", passage.number or "")
    return int(found["number"]) if found else None


def _parents(text: str, number: int) -> tuple[int, ...]:
    label = LABEL.match(text)
    parents: set[int] = set()
    for numbers in {reference["numbers"] for reference in REFERENCE.finditer(text, label.end() if label else 0)}:
        if numbers is None:
            parents.update(range(1, number))
        for first, last in _SPAN.findall(numbers or ""):
            parents.update(range(int(first), max(int(first), int(last or 0)) + 1))
    return tuple(sorted(parents - {number}))
