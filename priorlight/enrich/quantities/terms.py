"""Reads one number with all that belongs to it: `not more than about 5 ± 0.1 wt %`."""

import re
from dataclasses import dataclass
from decimal import Decimal

from priorlight.enrich.quantities.numbers import TIMES_TEN, exponent, read_number
from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.units import Written
from priorlight.enrich.quantities.vocabulary import Named, Vocabulary
from priorlight.enrich.quantities.wording import Bound, Link

_PLUS_MINUS = re.compile(r"\.?\s?(?P<bracket>\()?(?:±|\+\s?/?\s?[-−]|\+ or [-−]|plus or minus)\s?")
_SHARED_POWER = re.compile(rf"\)(?:{TIMES_TEN})?")  # (2.5 ± 0.1)×10^3
_DASH = re.compile(r"\.?\s{0,2}[-−~](?!/?\+)\s{0,2}")
_LONGEST_LINK = 60
_LONGEST_PRELUDE = 120


@dataclass(slots=True)
class Term:
    """`low` and `high` differ only with a tolerance. They are in `unit`, which may be a neighbour's."""

    start: int
    digits: int
    """Where the number itself starts."""
    number_end: int
    end: int
    low: Decimal
    high: Decimal
    word: str
    """The word before, in lower case; empty after a sign of punctuation."""
    led: bool = False
    """A value can stand after that word. A reference numeral follows a noun."""
    link: Link | None = None
    """To the term before."""
    unit: Unit | None = None
    unit_start: int = 0
    unit_end: int = 0
    spelling: str | None = None
    named: Named | None = None
    bound: Bound | None = None
    bound_words: str = ""
    between: bool = False
    approximate: bool = False
    tolerance: bool = False
    """It is only a tolerance: ±5 °C."""
    variable: str | None = None


def read_term(
    vocabulary: Vocabulary, page: Page, digits: int, last: Term | None, *, postlude: bool = True
) -> Term | None:
    """The term whose number starts at `digits`. It reaches back no further than the `last` one."""
    if not (number := read_number(page.lower, digits, decimal_comma=page.decimal_comma)):
        return None
    term = _with_prelude(vocabulary, page, digits, *number, last)
    _read_unit(vocabulary, page, term)
    if plus_minus := _PLUS_MINUS.match(page.lower, term.end):
        _read_tolerance(vocabulary, page, term, plus_minus)
    if postlude and (found := vocabulary.wording.postlude.match(page.lower, term.end + _stop_after_unit(page, term))):
        _read_postlude(vocabulary, page, term, found)
    return term


def _stop_after_unit(page: Page, term: Term) -> bool:
    """Whether a stop belongs to the unit, as in `180° C. or more`."""
    return (
        term.unit is not None
        and page.text.startswith(".", term.end)
        and not page.text[term.end + 2 : term.end + 3].isupper()
    )


def _with_prelude(vocabulary: Vocabulary, page: Page, digits: int, value: Decimal, end: int, last: Term | None) -> Term:
    wording, floor = vocabulary.wording, max(last.end if last else 0, digits - _LONGEST_PRELUDE)
    dash = _DASH.match(page.lower, last.end, digits) if last else None
    prelude = page.before(wording.prelude, digits, dash.end() if dash else floor)
    assert prelude  # every part of it is optional
    sign, about, bound, negation, between, word = prelude.groups()
    term = Term(digits - len(prelude[0]), digits, end, end, value, value, word[::-1] if word else "")
    if sign and sign != "+":
        term.tolerance = "±" in sign or "+" in sign
        term.low, term.high = -value, value if term.tolerance else -value
    if bound:
        term.bound_words = " ".join(bound[::-1].split())
        term.bound = wording.bounds[term.bound_words].negated() if negation else wording.bounds[term.bound_words]
    term.led = term.start < digits or not word or term.word in wording.words["lead"]
    term.approximate, term.between = bool(about), bool(between)
    if last and term.start - last.end <= _LONGEST_LINK:
        term.link = wording.link(page.lower[last.end + _stop_after_unit(page, last) : term.start])
    return term


def _unit_at(vocabulary: Vocabulary, page: Page, position: int) -> tuple[int, Written | None]:
    gap = vocabulary.wording.before_unit.match(page.lower, position)
    start = gap.end() if gap else position
    return start, vocabulary.units.read(page, start)


def _read_unit(vocabulary: Vocabulary, page: Page, term: Term) -> None:
    start, written = _unit_at(vocabulary, page, term.end)
    if written:
        term.unit, term.spelling = written.unit, written.spelling
        term.unit_start, term.unit_end, term.end = start, written.end, written.end


def _read_tolerance(vocabulary: Vocabulary, page: Page, term: Term, plus_minus: re.Match[str]) -> None:
    if not (number := read_number(page.lower, plus_minus.end(), decimal_comma=page.decimal_comma)):
        return
    spread, end = number
    _, written = _unit_at(vocabulary, page, end)
    if written and term.unit:
        if written.unit.property is term.unit.property:
            spread = spread * written.unit.step.numerator * term.unit.step.denominator
            spread /= written.unit.step.denominator * term.unit.step.numerator
        elif written.unit.property.unit == "percent":
            spread *= abs(term.low) / 100
        else:
            return
        end = written.end
    term.low, term.high, term.end = term.low - spread, term.high + spread, end
    if plus_minus["bracket"] and page.text.startswith(")", end):
        term.end += 1
    elif (
        not term.unit
        and page.text[term.start - 1 : term.start] == "("
        and (shared := _SHARED_POWER.match(page.lower, end))
    ):
        power = exponent(shared["power"] or "0")
        term.start, term.end, term.low, term.high = (
            term.start - 1,
            shared.end(),
            term.low.scaleb(power),
            term.high.scaleb(power),
        )
    if not term.unit:
        _read_unit(vocabulary, page, term)


def _read_postlude(vocabulary: Vocabulary, page: Page, term: Term, postlude: re.Match[str]) -> None:
    term.end = postlude.end()
    if sign := postlude["mirrored"]:
        term.bound = Bound(lower=sign[0] in "<≤≦", strict=sign in {"<", ">"})
        term.variable = page.text[postlude.start("variable") : postlude.end("variable")]
        return
    if term.bound is None:
        term.bound = Bound(lower=bool(postlude["more"]), strict=False)
    if not term.unit:  # 5 or more hours
        _read_unit(vocabulary, page, term)
    elif term.unit.property.unit in {"percent", "parts"}:  # 5% or more by weight
        term.unit, term.end, _ = vocabulary.units.with_basis(page, Written(term.unit, term.end, None), term.end)
