"""Decides which terms are values, and which are labels, reference numerals or other bare numbers."""

import re
from itertools import pairwise

from priorlight.enrich.quantities.intervals import LISTING
from priorlight.enrich.quantities.named import name_values
from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.ratios import with_ratios
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.enrich.quantities.wording import Link

_NUMERAL_BEFORE = re.compile(r"(?:[\s,/.()-]|ot|dna|ro|hguorht){1,12}+([a-z])[′']?-?\d")  # backward: 12a to, 12f,
_NUMERAL_AFTER = re.compile(r"(?:[\s,/.()-]|to|and|or|through){1,12}+\d{1,4}+([a-z])\b")
_CODE_BEFORE = re.compile(r"[-/][^\W\d]|\)|-\d{1,5}-")  # backward: SALD-2000J, Ad5/35L, Pd(OH)2, 412-1-1
_NEARBY = 600
_YEARS = range(1900, 2040)


def sift(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> list[Term]:
    """The terms that have a unit or may share one."""
    kept: list[Term] = []
    last: Term | None = None
    for term in terms:
        if last is None:
            term.link = None
        if term.unit and not _settle_unit(vocabulary, page, term, last if term.link else None):
            last = None
        else:
            kept.append(last := term)
    kept = with_ratios(vocabulary, page, kept)
    name_values(vocabulary, page, kept)
    for term, following in pairwise(kept):
        if term.unit is None and following.link and _is_numeral(vocabulary, page, term, following):
            following.link = None
    _pass_over_asides(vocabulary, page, kept)
    return kept


def _settle_unit(vocabulary: Vocabulary, page: Page, term: Term, last: Term | None) -> bool:
    """Gives an ambiguous unit its sense. False if the term is no quantity."""
    noise, spelling = vocabulary.noise, term.spelling
    if noise.pattern.match(page.text, term.digits):
        return False
    if spelling is None:
        return True
    number = page.text[term.digits : term.number_end]
    if number[0].isalpha() and (spelling.isupper() or len(spelling) == 1) and spelling.isalpha():  # one ML model
        return False
    if len(spelling) == 1 and spelling.isalpha() and _is_lettered_numeral(vocabulary, page, term, last):
        return False
    if spelling not in noise.senses:
        return True
    first = last if last and not last.unit and term.link is Link.RANGE else term
    measured = term.unit_start > term.number_end and (not number.isdigit() or term.start < term.digits or first is last)
    if sense := noise.sense(page, spelling, first.digits, term.unit_end, measured=measured and first.led):
        term.unit = vocabulary.senses[sense]
    elif last and last.spelling == spelling:
        term.unit = last.unit
    else:
        return False
    return True


def _is_lettered_numeral(vocabulary: Vocabulary, page: Page, term: Term, last: Term | None) -> bool:
    """Whether a one-letter unit is the letter of a label: FIG. 1A, wires 12a to 12h."""
    head = last if last and not last.unit else term
    bare, gap = head.start == head.digits, page.text[term.number_end : term.unit_start]
    if bare and head.word in vocabulary.wording.words["label"]:
        return term.spelling != "g" or not gap  # in this example 5 g of
    if (
        gap.isspace()
        or (last and last.spelling == term.spelling)
        or not page.text[term.digits : term.number_end].isdigit()
    ):
        return False
    letter = page.lower[term.unit_start]
    neighbours = page.before(_NUMERAL_BEFORE, term.digits), _NUMERAL_AFTER.match(page.lower, term.end)
    if any(other and other[1] != letter and not (last and last.unit) for other in neighbours):
        return True
    if not bare:
        return False
    if gap or page.before(_CODE_BEFORE, head.digits):
        return head.word not in {"a", "an"} or not gap  # a 3-L flask
    if not head.word:
        return page.text[term.unit_start] == letter and (head.start > 0 or term.end < len(page.text))
    return not head.led or head.word in {"and", "or", "through", "in"}


def _is_numeral(vocabulary: Vocabulary, page: Page, term: Term, following: Term) -> bool:
    """Whether a bare number must not take the unit of the next."""
    last_of_list = following.link is Link.COMMA and following.unit is not None
    if term.link in LISTING or term.link is Link.RANGE:
        return last_of_list and term.link is not Link.COMMA
    if term.start == term.digits and term.word in vocabulary.wording.words["label"]:
        return True
    if last_of_list and not page.text.endswith("=", 0, term.start):  # In 2010, 50% of; but J=6.9, 5.3 Hz
        return term.low >= following.low or not term.led or not term.word
    number = page.lower[term.digits : term.number_end]
    if term.led or not number.isdigit():
        return following.link in LISTING and term.word == "in" and int(term.low) in _YEARS
    if following.link in LISTING:
        return following.unit is not None
    if page.text[term.end] != " ":
        return False
    # "heat the substrate 10 to 500 °C" has "substrate 10" elsewhere too.
    nearby, numeral = page.lower[max(0, term.start - _NEARBY) : term.end + _NEARBY], f"{term.word} {number} "
    return term.low > following.low or nearby.count(numeral) > nearby.count(f"{numeral}to")


def _pass_over_asides(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> None:
    """Makes two ranges of `1 in (25 mm) to 2 in (51 mm)`, by putting the ends of each side by side."""

    def is_aside(index: int) -> bool:
        if index >= len(terms) or terms[index].link is not Link.RESTATED:
            return False
        main, aside = terms[index - 1], terms[index]
        alike = main.unit and aside.unit and main.unit.property is aside.unit.property
        return bool(alike) and "(" in page.text[main.end : aside.start] and ")" in page.text[aside.end : aside.end + 2]

    for index in range(1, len(terms) - 1):
        if not is_aside(index):
            continue
        first, aside, second = terms[index - 1 : index + 2]
        gap = page.lower[aside.end : min(second.start, aside.end + _NEARBY)].lstrip(".")[1:]
        link = vocabulary.wording.link(gap)
        if link is Link.RANGE or (link is Link.AND and (first.between or second.bound)):
            if is_aside(index + 2):
                other = terms[index + 2]
                other.link, other.bound, aside.bound, aside.between = link, second.bound, first.bound, first.between
            second.link, aside.link = link, None
            terms[index : index + 2] = second, aside
