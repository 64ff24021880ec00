"""Finds where each element of a claim starts, from its punctuation and wording."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from priorlight.enrich.claims.dependencies import LABEL, REFERENCE

CONJUNCTION = r"(?:and/or|and|or|und/oder|und|oder|et/ou|et|ou)\b"
ITEM_MARK = r"(?:\(?(?:[a-z]\d?|\d{1,2}|[ivx]{2,5})\)|(?:[a-z]|[ivx]{2,5})\.|[-–•])(?=\s)"  # (a), 2), iv., •
CHARACTERISING = r"(?:characteri[sz]ed\s+(?:in\s+that|by)|dadurch\s+gekennzeichnet|caractérisée?s?\s+(?:en\s+ce|par))\b"
MARKUSH = re.compile(
    r"\b(?:(?:selected|chosen)\s+from(?:\s+(?:the|a)\s+group)?(?:\s+(?:consisting\s+of|comprising|of))?"
    r"|(?:at\s+least\s+one|one\s+or\s+more|any\s+one)\s+of(?:\s+the\s+following)?(?=\s*:))\s*:?\s*",
    re.IGNORECASE,
)
_WHEREIN = r"(?:wherein|whereby|wobei|dans\s+l(?:equel|aquelle))\b"
_TRANSITION = r"\b(?:comprising|including|consisting(?:\s+essentially)?\s+of|umfassend|comprenant)"
_VERB = r"\b(?:is|are|has|have|comprises?|includes?|represents?|[a-z]{3,}[^\Wsui]s\s+(?:an?|the|at|to|from|in))\b"
_THEN = rf"(?:\s+{CONJUNCTION},?)?\s+"  # the element starts after "; and"

_SEMICOLON = re.compile(rf";{_THEN}", re.IGNORECASE)
# Text whose markup was just stripped has "comprising:a lid;a spout".
_RUN_ON = re.compile(rf"(?:(?:{_TRANSITION}|{_WHEREIN}|\bcomprises|\bto|\bof):|;(?!{CONJUNCTION}))(?=[a-z(])")
# Not in "SEQ ID NO: 5", "Mg: 0.2%" or "step 3: heating".
_COLON = re.compile(r":(?<!\b(?i:no):)(?<!\b(?i:nos):)(?<!\b[A-Z]:)(?<!\b[A-Z][a-z]:)(?<!\d:)\s+")
# A line that ends in mid-phrase was only wrapped.
_LINE = re.compile(rf"(?:[,;:]|[,;]\s{CONJUNCTION}|\b{_WHEREIN}|{_TRANSITION})[^\S\n]*\n\s*", re.IGNORECASE)
_SECOND_PART = re.compile(rf"\s(?={CHARACTERISING})", re.IGNORECASE)
_PREAMBLE = re.compile(rf"(?:(?!{_WHEREIN}).){{5,250}}?{_TRANSITION}\s+(?!\w+\s+steps?\b|steps?\b)", re.DOTALL)
_COMMA = re.compile(rf",{_THEN}", re.IGNORECASE)
_BARE_WHEREIN = re.compile(rf"\s(?={_WHEREIN})", re.IGNORECASE)
_BRACKETED = re.compile(r"\((?:[^()]|\([^()]{0,200}\)){0,300}+\)|\{[^{}]{0,300}\}")

_OPENS_WHEREIN = re.compile(_WHEREIN, re.IGNORECASE)
_OPENS_ITEM = re.compile(rf"{ITEM_MARK}\s+\w", re.IGNORECASE)
_OPENS_PART = re.compile(rf"(?:an?|at least|one or more|two|means|(?!{_TRANSITION}|having|being)[a-z]+ing)\s")
_OPENS_CLAUSE = re.compile(rf"(?:the|said|each|an?|at least)\s[^,;]{{0,200}}?{_VERB}|when\s|in\s(?:a|the)\s")
_HAS_VERB = re.compile(rf"{_VERB}|\b{_WHEREIN}")
_ENDS_LIST_LEAD = re.compile(rf"(?::|{_TRANSITION})\s*$")
_ENDS_IN_SEMICOLON = re.compile(rf";{_THEN}$")
_ENDS_IN_CONJUNCTION = re.compile(rf"\s{CONJUNCTION},?\s*$")

_LOOK_BACK = 30
_SHORTEST = 25
"""Characters. A shorter stretch before a `wherein` or after a reference to a parent says nothing of its own."""
_LONG = 400
"""Characters. A longer element holds several features, so it is cut at its clauses."""


def element_starts(text: str, breaks: Sequence[int] = ()) -> list[int]:
    """Where each element after the first starts. `breaks` are those that the source's markup shows."""
    text = _BRACKETED.sub(lambda aside: re.sub("[,;:]", "_", aside[0]), text)
    start = label.end() if (label := LABEL.match(text)) else 0
    marked = {
        *breaks,
        *(found.end() for sign in (_SEMICOLON, _COLON, _RUN_ON, _LINE) for found in sign.finditer(text, start)),
    }
    cuts = {cut for cut in marked if start < cut < len(text)}
    cuts -= set(_between_alternatives(text, sorted(cuts)))
    cuts.update(
        part.end() for part in _SECOND_PART.finditer(text, start) if _says_something(text[start : part.start()])
    )
    if not cuts and not REFERENCE.search(text, start) and (preamble := _PREAMBLE.match(text, start)):
        cuts.add(preamble.end())
    for finer in (_at_commas, _at_wherein):
        cuts.update([cut for span in pairwise([start, *sorted(cuts), len(text)]) for cut in finer(text, *span)])
    return sorted(cuts - {len(text)})


def _ends(pattern: re.Pattern[str], text: str, end: int) -> bool:
    return pattern.search(text, max(0, end - _LOOK_BACK), end) is not None


def _says_something(opening: str) -> bool:
    """False for an opening that only names a parent: "The kettle of claim 1,"."""
    reference = REFERENCE.search(opening)
    return reference is None or len(opening) - reference.end() >= _SHORTEST


def _between_alternatives(text: str, cuts: list[int]) -> Iterator[int]:
    """The cuts inside Markush groups. Any one alternative discloses a group, so it stays one element."""
    ends = [*cuts[1:], len(text)]
    reached = 0
    for group in MARKUSH.finditer(text):
        first = bisect_right(cuts, group.start())
        # A group that lists its names with commas, as in "selected from A, B and C; a lid", ends at the cut.
        if not reached <= first < len(cuts) or "," in text[group.end() : cuts[first]]:
            continue
        for reached in range(first, len(cuts)):
            if _HAS_VERB.search(text, cuts[reached], ends[reached]):
                break
            yield cuts[reached]
            is_last = _ends(_ENDS_IN_CONJUNCTION, text, cuts[reached])
            if is_last or "," in text[cuts[reached] : ends[reached]]:
                break


def _at_commas(text: str, start: int, end: int) -> Iterator[int]:
    """Where no semicolon closes an element, the drafter may be parting elements with commas."""
    if _ends(_ENDS_IN_SEMICOLON, text, end):
        return
    is_long, is_list = end - start > _LONG, _ends(_ENDS_LIST_LEAD, text, start)
    ends_list = is_list or _ends(_ENDS_IN_SEMICOLON, text, start)
    last_clause = text.rfind(", and the ", start, end)
    for comma in _COMMA.finditer(text, start, end):
        cut = comma.end()
        if _OPENS_WHEREIN.match(text, cut):
            opens_element = is_long or ends_list
        elif _OPENS_CLAUSE.match(text, cut, end):
            opens_element = is_long and cut - start >= _SHORTEST and (comma[0].strip() != "," or cut < last_clause)
        else:
            opens_element = bool(_OPENS_ITEM.match(text, cut) or (is_list and _OPENS_PART.match(text, cut)))
        if opens_element and _says_something(text[start:cut]):
            yield (start := cut)


def _at_wherein(text: str, start: int, end: int) -> Iterator[int]:
    if end - start > _LONG:
        for clause in _BARE_WHEREIN.finditer(text, start, end):
            if clause.end() - start >= _SHORTEST and _says_something(text[start : clause.end()]):
                yield (start := clause.end())
