"""Finds every match of a word, range or proximity in some passages. This defines what the operators mean."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from priorlight.patent import Passage
from priorlight.query import patterns
from priorlight.query.fields import Parts, homes
from priorlight.query.layout import Layout
from priorlight.query.mistakes import too_large
from priorlight.query.ranges import Interval
from priorlight.query.tree import Choice, Operand, Phrase, Proximity, Range, Text
from priorlight.query.words import STOP_WORDS

_MOST_PAIRS = 2_000_000


class Unit(IntEnum):
    WORD = 0
    SENTENCE = 1
    PARAGRAPH = 2


def unit_of(node: Proximity) -> Unit:
    return Unit.WORD if node.counts_words else Unit.SENTENCE if node.operator == "WITH" else Unit.PARAGRAPH


class WordMark(NamedTuple):
    first: int
    last: int


class ValueMark(NamedTuple):
    site: int
    value: int
    interval: Interval


@dataclass(slots=True)
class Match:
    first: int
    last: int
    marks: frozenset[WordMark | ValueMark]

    def taken(self) -> set[int]:
        """The numbers of its words, and below zero of its sites."""
        return {
            number
            for mark in self.marks
            for number in (range(mark.first, mark.last + 1) if isinstance(mark, WordMark) else (~mark.site,))
        }


class Matcher:
    """Searches consecutive passages of the stored field `home`. `part_of` gives the narrower field of each."""

    def __init__(self, home: str, passages: Sequence[Passage], part_of: Callable[[int], str | None]) -> None:
        self.layout = Layout(passages)
        self._home = home
        self._part_of = part_of

    def matches(self, node: Operand, grain: Unit = Unit.PARAGRAPH) -> list[Match]:
        """`grain` is the smallest unit that the enclosing operators count. Matches that it cannot tell apart merge."""
        match node:
            case Choice(options):
                found: Iterable[Match] = (one for option in options for one in self.matches(option, grain))
            case Proximity():
                found = self._related(node, min(grain, unit_of(node)))
            case _:
                found = self._leaves(node, grain)
        return sorted(found, key=lambda one: one.first) if grain == Unit.WORD else self._merged(found, grain)

    def _number(self, word: int, unit: Unit) -> int:
        sentence = self.layout.sentence_of(word)
        return sentence if unit == Unit.SENTENCE else self.layout.passage_of(sentence)

    def _merged(self, matches: Iterable[Match], unit: Unit) -> list[Match]:
        """A merged match has the latest start and the earliest end, which tell whether any two could stand apart."""
        groups: dict[tuple[int, int], list[Match]] = {}
        for one in matches:
            groups.setdefault((self._number(one.first, unit), self._number(one.last, unit)), []).append(one)
        return [
            Match(
                max(one.first for one in group),
                min(one.last for one in group),
                frozenset().union(*(one.marks for one in group)),
            )
            for _, group in sorted(groups.items())
        ]

    def _leaves(self, leaf: Text | Range, grain: Unit) -> Iterator[Match]:
        scopes = homes(leaf.fields)
        if self._home not in scopes:
            return
        breaks = leaf.breaks if isinstance(leaf, Text) and grain == Unit.PARAGRAPH else 0
        for one in self._phrases(leaf) if isinstance(leaf, Text) else self._values(leaf.interval):
            first, last = self.layout.sentence_of(one.first), self.layout.sentence_of(one.last)
            if last - first <= breaks and self._is_inside(first, last, scopes[self._home]):
                yield one

    def _is_inside(self, first_sentence: int, last_sentence: int, parts: Parts) -> bool:
        passage = self.layout.passage_of(first_sentence)
        if passage != self.layout.passage_of(last_sentence):
            return False
        if parts is None or self._part_of(passage) in parts:
            return True
        return first_sentence == last_sentence and self.layout.roles.get(first_sentence) in parts

    @cached_property
    def _cased(self) -> list[str]:
        return [self.layout.words.cased.get(number, word) for number, word in enumerate(self.layout.words.folded)]

    def _phrases(self, text: Text) -> Iterator[Match]:
        words = self._cased if text.cased else self.layout.words.folded
        for form in text.forms:
            for first in _occurrences(form, words):
                last = first + len(form) - 1
                yield Match(first, last, frozenset({WordMark(first, last)}))

    def _values(self, interval: Interval) -> Iterator[Match]:
        for site_number, site in enumerate(self.layout.sites):
            for number, value in enumerate(site.values):
                if interval.accepts(value.quantity, implied=value.implied):
                    yield Match(site.first, site.last, frozenset({ValueMark(site_number, number, interval)}))

    @cached_property
    def _counted(self) -> list[int]:
        """How many words before each are not stop words."""
        return list(accumulate((word not in STOP_WORDS for word in self.layout.words.folded), initial=0))

    def _is_close(self, node: Proximity, before: Match, after: Match) -> bool:
        gap = after.first - before.last - 1
        if not 0 <= gap <= node.longest_gap:
            return False
        return not node.skips_stop_words or self._counted[after.first] - self._counted[before.last + 1] < node.distance

    def _relates(self, node: Proximity, left: Match, right: Match, needs_two: bool) -> bool:
        unit, count = (Unit.SENTENCE, 1) if node.counts_words else (unit_of(node), node.distance)
        if self._number(max(left.last, right.last), unit) - self._number(min(left.first, right.first), unit) >= count:
            return False
        apart = left.last < right.first or right.last < left.first
        if not node.counts_words:
            return apart or not needs_two
        if node.operator == "ADJ" or apart:
            return self._is_close(node, left, right) or (node.operator == "NEAR" and self._is_close(node, right, left))
        return left.taken().isdisjoint(right.taken())

    def _related(self, node: Proximity, grain: Unit) -> Iterator[Match]:
        lefts = self.matches(node.left, grain)
        rights = self.matches(node.right, grain) if lefts else []
        unit = max(unit_of(node), Unit.SENTENCE)
        if node.counts_words:  # Only the right matches that start within reach are tried.
            starts = [right.first for right in rights]
            reach = node.longest_gap + 1 + max((right.last - right.first for right in rights), default=0)
        else:
            starts, reach = [self._number(right.first, unit) for right in rights], node.distance - 1
        needs_two, tried = node.needs_two, 0
        for left in lefts:
            first, last = (end if node.counts_words else self._number(end, unit) for end in (left.first, left.last))
            near = rights[bisect_left(starts, first - reach) : bisect_right(starts, last + reach)]
            if (tried := tried + len(near)) > _MOST_PAIRS:
                raise too_large(node.position, f"{node.operator} has too many matches", "Use rarer words or nest less.")
            related = (right for right in near if self._relates(node, left, right, needs_two))
            if not node.negated:
                for right in related:
                    yield Match(min(left.first, right.first), max(left.last, right.last), left.marks | right.marks)
            elif next(related, None) is None:
                yield left


def _occurrences(form: Phrase, words: list[str]) -> list[int]:
    starts: Iterable[int] = range(len(words) - len(form) + 1)
    for place, word in enumerate(form):
        if patterns.is_truncated(word):
            literal, fits = patterns.longest_literal(word), patterns.compiled(word).match
            starts = [start for start in starts if literal in (there := words[start + place]) and fits(there)]
        elif word in words:
            starts = [start for start in starts if words[start + place] == word]
        else:
            return []
    return list(starts)
