"""Decides which terms are values, and which are labels, reference numerals or other bare numbers."""

import re

from priorlight.enrich.quantities.intervals import LISTING
from priorlight.enrich.quantities.page import LETTER, Page
from priorlight.enrich.quantities.ratios import ratios
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.enrich.quantities.wording import Link

_LETTERED_NUMERAL_BEFORE = re.compile(r"(?:\s|,|-|ot|dna|ro|hguorht|/)++([a-z])[′']?\d")  # backward: 12a to, 12f,
_LETTERED_NUMERAL_AFTER = re.compile(r"(?:\s|,|-|to|and|or|through|/)++\d++([a-z])\b")
_NEXT_WORD = re.compile(rf"[ -]?({LETTER}++)|\s?[%°]|-\d|\(")
_CITATION = re.compile(r"(?:-\d+)?[,.;]?\s?\(?(?:19|20)\d\d\b|\s?[ap]\.?m\b|:\d\d\s?[ap]\.?m\b")
_REACH_OF_CLUE = 100
_NEARBY = 600
_WHOLE_YEAR = range(1900, 2040)


def sift(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> list[Term]:
    """The terms that have a unit or may share one."""
    kept: list[Term] = []
    last: Term | None = None
    for term in terms:
        if term.unit and not _settle_unit(vocabulary, page, term, last if term.link else None):
            term.link, last = None, None
            continue
        if last is None:
            term.link = None
        kept.append(last := term)
    kept = with_ratios(vocabulary, page, kept)
    _name_values(vocabulary, page, kept)
    return _without_numerals(vocabulary, page, kept)


def _is_led(vocabulary: Vocabulary, term: Term) -> bool:
    """Whether a value can stand here. A reference numeral follows a noun."""
    return term.start < term.digits or not term.word or term.word in vocabulary.wording.words["lead"]


def _settle_unit(vocabulary: Vocabulary, page: Page, term: Term, last: Term | None) -> bool:
    """Gives an ambiguous unit its sense. False if the term is no quantity."""
    noise, spelling = vocabulary.noise, term.spelling
    if noise.pattern.match(page.text, term.digits):
        return False
    if spelling is None:
        return True
    if len(spelling) == 1 and spelling.isalpha() and _is_lettered_numeral(vocabulary, page, term, last):
        return False
    if spelling not in noise.senses:
        return True
    start = last.start if last and not last.unit and term.link is Link.RANGE else term.digits
    sense = noise.sense(page, spelling, last.digits if last and start == last.start else start, term.unit_end)
    if sense is None and last and last.spelling == spelling:
        term.unit = last.unit
        return True
    term.unit = vocabulary.senses[sense] if sense else None
    return sense is not None


def _is_lettered_numeral(vocabulary: Vocabulary, page: Page, term: Term, last: Term | None) -> bool:
    """Whether a one-letter unit is the letter of a label: FIG. 1A, wires 12a to 12h."""
    labels = vocabulary.wording.words["label"]
    head = last if last and not last.unit else term
    whole = page.text[term.digits : term.number_end]
    if whole.isalpha():
        return True
    if head.word in labels and head.start == head.digits and head.word not in vocabulary.wording.words["lead"]:
        return term.spelling != "g" or term.unit_start == term.number_end
    if page.text[term.number_end].isspace() or not whole.isdigit() or (last and last.spelling == term.spelling):
        return False
    neighbours = page.before(_LETTERED_NUMERAL_BEFORE, term.digits), _LETTERED_NUMERAL_AFTER.match(page.lower, term.end)
    if any(other and other[1] != page.lower[term.unit_start] for other in neighbours):
        return True
    if not head.word and head.start == head.digits:
        return page.text[term.unit_start].islower() and head.start > 0
    return not _is_led(vocabulary, head) or (head.start == head.digits and head.word in {"and", "or"})


def with_ratios(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> list[Term]:
    unit = vocabulary.named["ratio"].unit
    for term in terms:
        if term.link is Link.SLASH and term.named and term.named.unit.property is unit.property:
            term.link = Link.COLON
    if not any(term.link is Link.COLON for term in terms):
        return terms
    chains: list[list[Term]] = []
    for term in terms:
        if term.link in {Link.COLON, Link.RANGE} and not term.unit and not chains[-1][-1].unit:
            chains[-1].append(term)
        else:
            chains.append([term])
    kept = []
    for chain in chains:
        if not any(term.link is Link.COLON for term in chain[1:]):
            kept += chain
        elif _is_ratio(vocabulary, page, chain):
            kept += ratios(chain, unit)
    return kept


def _is_ratio(vocabulary: Vocabulary, page: Page, chain: list[Term]) -> bool:
    """Times of day and the volume and page of a journal have colons too."""
    first, last = chain[0], chain[-1]
    if _CITATION.match(page.lower, last.end) or (
        first.word in vocabulary.wording.words["label"] and first.word != "example"
    ):
        return False
    if (
        any(page.text[term.digits] == "0" and term.low >= 1 for term in chain)
        or page.text[last.end : last.end + 1].isalpha()
    ):
        return False
    if vocabulary.wording.ratio_clue.search(
        page.lower, max(0, first.start - _REACH_OF_CLUE), last.end + _REACH_OF_CLUE // 3
    ):
        return True
    return bool(first.named) or (len(chain) in {2, 4} and 1 in {first.low, chain[1].low} and _is_led(vocabulary, first))


def _name_values(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> None:
    """Gives a property's unit to the bare numbers that follow its name."""
    lists: list[list[Term]] = []
    for term in terms:
        if lists and term.link not in {None, Link.TIMES} and (term.link is not Link.TOUCH or term.bound):
            lists[-1].append(term)
        else:
            lists.append([term])
    answered = None
    for members in lists:
        first = members[0]
        named = first.named
        if named is None or first.unit:
            answered = named if first.unit and named and first.unit.property is named.unit.property else answered
            continue
        beside = named.name.lower().endswith(first.word) and bool(first.word)
        if not beside and (
            named is answered or not _is_led(vocabulary, first) or first.word in {"and", "or", "a", "in"}
        ):
            continue
        values = _own_values(members, beside)
        if values and (beside or not _counts_something(vocabulary, page, values[-1])):
            for term in values:
                if named.least <= term.low and term.high <= named.greatest:
                    term.unit, answered = named.unit, named


def _own_values(members: list[Term], beside: bool) -> list[Term]:
    """The bare numbers at the head of a list, but for those that share the unit of a later one."""
    count = next((index for index, term in enumerate(members) if term.unit), len(members))
    if count < len(members) and (members[count].link is Link.RANGE or members[count - 1].between):
        count -= 1
    return members[: max(count, beside)]


def _counts_something(vocabulary: Vocabulary, page: Page, term: Term) -> bool:
    following = _NEXT_WORD.match(page.lower, term.end)
    if page.text[term.digits].isalpha():
        return term.bound is None or following is not None
    return following is not None and following[1] not in vocabulary.wording.words["stop"] and term.low == int(term.low)


def _without_numerals(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> list[Term]:
    """Cuts the link from a bare number that must not take the next one's unit."""
    for index, term in enumerate(terms[:-1]):
        following = terms[index + 1]
        if term.unit is None and following.link and _is_numeral(vocabulary, page, term, following):
            following.link = None
    return terms


def _is_numeral(vocabulary: Vocabulary, page: Page, term: Term, following: Term) -> bool:
    words = vocabulary.wording.words
    if term.link in LISTING or term.link is Link.RANGE:
        return following.link is Link.COMMA and following.unit is not None and term.link is not Link.COMMA
    if term.start < term.digits and not (following.link is Link.COMMA and following.unit):
        return False
    if term.word in words["label"] and term.word not in words["lead"]:
        return True
    number = page.lower[term.digits : term.number_end]
    if following.link is Link.COMMA and following.unit:  # In 2010, 50% of
        return term.low >= following.low or not _is_led(vocabulary, term) or not term.word
    if not number.isdigit() or _is_led(vocabulary, term):
        return following.link in LISTING and term.word == "in" and term.low in _WHOLE_YEAR
    if following.link in LISTING:
        return following.unit is not None
    if page.text[term.end] != " ":
        return False
    # heat the substrate 10 to 500 °C
    nearby = page.lower[max(0, term.start - _NEARBY) : term.end + _NEARBY]
    return term.low > following.low or nearby.count(f"{term.word} {number} ") > nearby.count(f"{term.word} {number} to")
