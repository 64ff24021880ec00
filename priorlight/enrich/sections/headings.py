"""Finds the headings that name a section, whether marked, plain paragraphs, or run into their first paragraph."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import cast, get_args

from priorlight.enrich.wordtable import named_lists
from priorlight.patent import Passage, Section

HEADINGS = "section-headings.txt"
SECTIONS: tuple[Section, ...] = get_args(Section.__value__)

_LONGEST_HEADING = 300
_LONGEST_RUN_IN = 100
_WORD = re.compile(r"[^\W\d_]+|[\d#]+")
_NUMBERING = re.compile(r"[\d#]+|[b-z]|[ivx]+")  # 2, b, iv
_FIRST_WORD = re.compile(r"[^\W\d_]{4,}")
_PROSE = re.compile(r"\d [a-z]{4,} |(?:[,;]| of| and| or)$")  # Example 4 exhibited a; Examples of
_SENTENCE_START = re.compile(r"(?P<gap>[\s:.\])>】–—-]+)(?=(?P<word>[A-ZÀ-Þ]\w*|\d\.\s))")  # Background: The


@dataclass(slots=True, frozen=True)
class Heading:
    section: Section
    minor: bool
    """Its words are also used for sub-headings of other sections."""
    numbered: bool
    run_in: bool = False


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode())


class _Lexicon:
    def __init__(self) -> None:
        lists: dict[str, list[str]] = {name: [] for name in ("filler", "sentence", *SECTIONS)}
        for name, entries in named_lists(HEADINGS, lists):
            lists[name] += entries
        self.fillers, self._sentence_words = set(lists.pop("filler")), set(lists.pop("sentence"))
        self._whole: dict[tuple[str, ...], Heading] = {}
        self._openings: dict[tuple[str, ...], Heading] = {}
        self.first_words: set[str] = set()
        for section, phrases in lists.items():
            for phrase in phrases:
                key = self._key(_words(phrase))
                heading = Heading(cast(Section, section), minor=phrase.startswith("~"), numbered="#" in key)
                (self._openings if phrase.endswith("...") else self._whole)[key] = heading
                self.first_words.update(word for word in key if len(word) > 3)

    def _key(self, words: list[str]) -> tuple[str, ...]:
        key: list[str] = []
        for word in [word for word in words if word not in self.fillers] or words:
            if not _NUMBERING.fullmatch(word):
                key.append(word.removesuffix("s"))
            elif key and key[-1] != "#":
                key.append("#")
        return tuple(key)

    def heading(self, line: str, *, whole: bool = False) -> Heading | None:
        words = _words(line)
        key = self._key(words)
        if key in self._whole:
            return self._whole[key]
        if not whole and self._sentence_words.isdisjoint(words):
            for length in range(min(len(key), 8), 0, -1):
                if key[:length] in self._openings:
                    return self._openings[key[:length]]
        return None


@cache
def _lexicon() -> _Lexicon:
    return _Lexicon()


def _run_in(text: str) -> Heading | None:
    """The heading that opens a paragraph; the last, if there are several."""
    lexicon = _lexicon()
    first = _FIRST_WORD.search(text, 0, 30)
    if not first or first[0].islower() or "".join(_words(first[0])).removesuffix("s") not in lexicon.first_words:
        return None
    for start in _SENTENCE_START.finditer(text, first.end(), _LONGEST_RUN_IN):
        line, word, spaced = text[: start.start()], start["word"], not start["gap"].strip(" -")
        if line.isupper():
            set_off = not (spaced and word.isupper()) or word in {"A", "FIG", "FIGS"}
        else:  # not "Field Programmable Gate Arrays"
            set_off = not spaced or word.lower() in lexicon.fillers
        # Open-ended phrases would match numbered clauses: "Example 2. The method of".
        if set_off and (heading := lexicon.heading(line, whole=not line.isupper())):
            return _run_in(text[start.end() :]) or replace(heading, run_in=True)
    return None


def _heading(passage: Passage) -> Heading | None:
    text = passage.text
    if passage.kind == "table":
        return None
    short = len(text) <= (_LONGEST_RUN_IN if text.endswith(".") else _LONGEST_HEADING)
    line = passage.kind == "heading" or (short and not text[:1].islower() and not _PROSE.search(text))
    if line and (heading := _lexicon().heading(text)):
        return heading
    return _run_in(text)


_FRONT: tuple[Section, ...] = ("technical_field", "background", "summary")
_ORDER: dict[Section, int] = {
    section: rank for rank, section in enumerate((*_FRONT, "drawings", "detailed_description", "examples", "methods"))
}


def find_headings(description: Sequence[Passage]) -> dict[int, Heading]:
    """The headings that open a section, by passage number. One that is out of its place is a sub-heading."""
    named = {number: heading for number, passage in enumerate(description) if (heading := _heading(passage))}
    # Lists of drawings stand anywhere, so they do not show what is still to come.
    first_main = {heading.section: number for number, heading in reversed(named.items()) if not heading.minor}
    first_main.pop("drawings", None)
    opening: dict[int, Heading] = {}
    reached, front_seen = 0, False
    for number, heading in named.items():
        if heading.section == "methods" and opening and next(reversed(opening.values())).numbered:
            continue  # the methods of one example are part of it
        rank = _ORDER.get(heading.section)
        if rank is not None:
            passed = reached > (rank if heading.minor else _ORDER["drawings"])
            if heading.section in _FRONT and passed and (front_seen or heading.minor):
                continue
            too_early = any(first_main.get(section, 0) > number for section in _ORDER if _ORDER[section] <= rank)
            if heading.minor and (too_early or (number == 0 and heading.section == "detailed_description")):
                continue
            reached = rank if heading.section in _FRONT else max(reached, rank)
            front_seen |= heading.section in _FRONT
        opening[number] = heading
    return opening
