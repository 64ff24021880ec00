"""Reads a range as a searcher types it in a query, with the grammar that reads documents."""

import re
from dataclasses import dataclass

from priorlight.enrich.quantities.intervals import Interval, quantity_of
from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.ratios import ratios
from priorlight.enrich.quantities.terms import Term, read_term
from priorlight.enrich.quantities.vocabulary import Named, Vocabulary, vocabulary
from priorlight.enrich.quantities.wording import Bound, Link
from priorlight.errors import InputError
from priorlight.patent import Quantity

_SIGNS = r"(?:(?:[<>]=?|[≤≥=~≈])\s*+)?(?:[-−+±])?"  # >= -
_NUMBER = re.compile(rf"{_SIGNS}(?P<bracket>\((?=[\d.]+\s?±))?(?=\.?[0-9¼-¾⅐-⅞])")
_MAY_START = re.compile(r"\D{0,40}\d|[¼-¾⅐-⅞\[{]", re.DOTALL)
_RANGE_LINK = re.compile(r"\.?\s*+(?:[-−~]|\.\.|to\b)\s*+")
_TO = re.compile(r"\.?\s++to\s++")
_SPACE = re.compile(r"\s*+")
_BOUNDARY = re.compile(r"$|[\s)\]},;]|\.(?!\d)|\[")
_LONGEST = 200
"""No range is longer, and the query's other ranges need not be read again for each."""


@dataclass(frozen=True, slots=True)
class TypedRange:
    """A range of a query, and its unit as typed."""

    quantity: Quantity
    unit: str


def read_range(query: str, position: int) -> TypedRange | None:
    """The range that starts at `position`, or None if a word does."""
    if not _MAY_START.match(query, position):
        return None
    try:
        typed = _Reader(vocabulary(), Page(query[position : position + _LONGEST])).read()
    except _Fault as fault:
        at = position + fault.position
        raise InputError(f"{fault.problem} at character {at}. {fault.advice}", at) from None
    if typed:
        typed.quantity.start += position
        typed.quantity.end += position
    return typed


@dataclass
class _Fault(Exception):
    problem: str
    position: int
    advice: str


class _Reader:
    def __init__(self, words: Vocabulary, page: Page) -> None:
        self._vocabulary, self._page = words, page
        self._named: Named | None = None

    def read(self) -> TypedRange | None:
        page, start = self._page, 0
        if (cue := self._vocabulary.cues.match(f" {page.lower}")) and cue["name"]:
            self._named = self._vocabulary.name(cue)
            start = self._skip_spaces(cue.end() - 1)
        if page.text.startswith(("[", "{"), start):
            return self._bracketed(start)
        if not (first := self._term(start)):
            return None
        last = first
        if (link := _RANGE_LINK.match(page.lower, first.end)) and (second := self._term(link.end())):
            last = second
        if not _BOUNDARY.match(page.text, last.end) or self._is_word(first, last):
            if page.text[first.start] in "<>≤≥=":  # 802.11 can be a word, but >5 furlongs cannot
                raise _Fault("A known unit must follow the number", last.end, "Write it as in >=5 MPa.")
            return None
        return self._range(first, last, last.end)

    def _skip_spaces(self, position: int) -> int:
        spaces = _SPACE.match(self._page.text, position)
        return spaces.end() if spaces else position

    def _term(self, start: int) -> Term | None:
        """A number with its signs and unit, or a ratio. Words such as `or more` are the query's own."""
        if not (signs := _NUMBER.match(self._page.lower, start)):
            return None
        page = Page(" " * start + self._page.text[start:])
        if not (term := read_term(self._vocabulary, page, signs.end(), None, postlude=False)):
            return None
        term.start = start
        term.unit = self._vocabulary.default_sense(term.spelling) or term.unit
        if not term.unit and page.text.startswith(":", term.end) and (below := self._term(term.end + 1)):
            return self._ratio(term, below)
        return term

    def _ratio(self, above: Term, below: Term) -> Term:
        unit = self._vocabulary.named["ratio"].unit
        if below.unit:
            raise _Fault("A ratio has more than two parts, or a unit,", below.start, "Search each pair: 1:2 WITH 2:3.")
        below.link = Link.COLON
        if not (found := ratios([above, below], unit)):
            raise _Fault("A ratio divides by zero", below.start, "Turn it round, or use a bound such as >100:1.")
        return found[0]

    def _is_word(self, first: Term, last: Term) -> bool:
        if not (first.unit or last.unit or self._named):
            return True
        if first is not last or first.start < first.digits or first.spelling is None:
            return False
        text, noise = self._page.text, self._vocabulary.noise
        if text[first.number_end].isspace():
            return False
        senses = noise.senses.get(first.spelling)
        doubtful = senses and senses[-1].clue.pattern and text[first.digits : first.number_end].isdigit()
        return bool(doubtful or noise.pattern.match(text, first.digits))

    def _bracketed(self, start: int) -> TypedRange | None:
        """`[150 K TO 200 K]`; a brace leaves its end out, and `*` leaves it open."""
        text = self._page.text
        at = self._skip_spaces(start + 1)
        first = self._term(at)
        if not (first or text.startswith("*", at)) or not (
            to := _TO.match(self._page.lower, first.end if first else at + 1)
        ):
            return None
        last = self._term(to.end())
        if not last and not text.startswith("*", to.end()):
            raise _Fault("A number or * must follow TO", to.end(), "Write it as in [150 K TO 200 K].")
        close = self._skip_spaces(last.end if last else to.end() + 1)
        if not text.startswith(("]", "}"), close):
            raise _Fault("A known unit and then ] are wanted", close, "Write it as in [150 K TO 200 K].")
        if first:
            first.bound = Bound(lower=True, strict=text[start] == "{")
        if last:
            last.bound = Bound(lower=False, strict=text[close] == "}")
        if not (either := first or last):
            raise _Fault("A range is open at both ends", start, "Give one end, as in [150 K TO *].")
        return self._range(first or either, last or either, close + 1)

    def _range(self, first: Term, last: Term, end: int) -> TypedRange:
        text = self._page.text
        if self._named and not (first.unit or last.unit):
            first.unit = last.unit = self._named.unit
        if not last.unit:
            raise _Fault("The range has no unit after its last number", last.end, "Write it as in 150-200 K.")
        first.unit = first.unit or last.unit
        if first.unit.property is not last.unit.property:
            kinds = f"{first.unit.property.name} to {last.unit.property.name}"
            raise _Fault(f"The range goes from {kinds}", last.start, "Both ends must measure the same property.")
        if first.unit.to_stored(first.low) > last.unit.to_stored(last.high) and last.unit.property.unit != "ratio":
            raise _Fault("The range ends below its start", last.start, "Put the lower end first.")
        if not (quantity := quantity_of(Interval(first, last))):
            raise _Fault(
                "The value is too large or too small", first.start, "Values reach from 1e-99 to 1e99 in SI units."
            )
        quantity.start, quantity.end = 0, end
        typed = text[last.unit_start : last.unit_end] or (self._named.name if self._named else "ratio")
        return TypedRange(quantity, typed)
