"""Finds where sentences start.

A false break hides a document from `WITH`, and a missed one only adds a hit, so doubtful stops do not break.
"""

import re
from functools import cache

from priorlight.enrich.resources import data_lines
from priorlight.patent import Passage

_CLOSERS = r"""["'”’)\]]*+"""  # (see below.) Next
_OPENING = r"""(?=["'“‘(\[]?[A-ZÀ-ÖØ-ÞΑ-ΩА-Я])"""  # . "The
_STOP = re.compile(rf"[.!?。](?:(?<=。)(?=.)|{_CLOSERS}\s++{_OPENING})")
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:[^\W\d]\.)*[^\W\d]")  # J. Smith, e.g. Nylon, z.B. Stahl
_VALUE = re.compile(r"(?:\d|°|degrees?|deg\.)\s?$")  # before a one-letter unit: 2 h. The, 180° C. The
_ROW = re.compile(r"\n(?=.)")
_LOOK_BACK = 12


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(word for _, line in data_lines("abbreviations.txt") for word in line.lower().split())


def _ends_sentence(text: str, stop: int) -> bool:
    before = text[max(0, stop - _LOOK_BACK) : stop]
    word = before.rpartition(" ")[2]
    if not word.isalpha() and (last := _LAST_WORD.search(word)):
        word = last[0]
    if len(word) == stop and word.isdigit():  # 1. A device
        return False
    if _INITIALS.fullmatch(word):
        return _VALUE.search(before[: -len(word)]) is not None
    return word.lower() not in _abbreviations()


def sentence_starts(passage: Passage) -> list[int]:
    """The start of each sentence after the first. Each row of a table is a sentence."""
    text = passage.text
    if passage.kind == "table":
        return [row.end() for row in _ROW.finditer(text)]
    return [
        stop.end() for stop in _STOP.finditer(text) if text[stop.start()] != "." or _ends_sentence(text, stop.start())
    ]
