"""Turns numbers with colons between them into ratios."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.enrich.quantities.wording import Link

_YEAR = r"(?:19|20)\d\d\b"
_CITED_OR_TIMED = re.compile(rf"(?:-\d+)?(?:,\s[\d-]+)?[,.;]?\s?\(?{_YEAR}|(?::\d\d)?\s?[ap]\.?m\b|[^\W\d]")
_YEAR_BEFORE = re.compile(r"[\s,;.)]{1,3}\d\d(?:91|02)(?!\d)")  # backward: (1999) 97:231
_CLUE_BEFORE, _CLUE_AFTER = 100, 30


def with_ratios(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> list[Term]:
    """The terms, with a ratio in place of each chain that is one, and without the other chains."""
    unit = vocabulary.named["ratio"].unit
    for last, term in pairwise(terms):
        if term.named and term.named.unit is unit and (term.link is Link.SLASH or _is_to_one(page, last, term)):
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


def _is_to_one(page: Page, last: Term, term: Term) -> bool:
    """`4 to 1` is a ratio, and `0.5 to 1` a range."""
    bare = not (last.unit or term.unit or last.link is Link.COLON or page.text.startswith(":", term.end))
    return bare and term.low == 1 < last.low and page.lower[last.end : term.start] in {" to ", "-to-"}


def _is_ratio(vocabulary: Vocabulary, page: Page, chain: list[Term]) -> bool:
    """Times of day and the volume and page of a journal have colons too."""
    first, last = chain[0], chain[-1]
    if _CITED_OR_TIMED.match(page.lower, last.end) or page.before(_YEAR_BEFORE, first.digits):
        return False
    if first.word in vocabulary.wording.words["label"] or not page.text[first.digits].isdigit():
        return False
    if any(page.text[term.digits] == "0" and term.low >= 1 for term in chain):
        return False
    if first.named or vocabulary.wording.ratio_clue.search(
        page.lower, first.start - _CLUE_BEFORE, last.end + _CLUE_AFTER
    ):
        return True
    tight = page.text[chain[1].digits - 1] == ":"
    return tight and len(chain) in {2, 4} and 1 in {first.low, chain[1].low} and first.led


def ratios(chain: list[Term], unit: Unit) -> list[Term]:
    """One term for each neighbouring pair of parts, in a chain of bare numbers joined by colons and range links."""
    groups = _split(chain, Link.RANGE)
    if all(len(group) == 2 for group in groups):  # 1:2 to 3:1
        quotients = [_quotient([above], [below], unit) for above, below in groups]
    elif len(groups) == 2 and len(groups[0]) == len(groups[1]) > 2:  # 1:1:1 to 1:2:3
        first, second = (ratios(group, unit) for group in groups)
        return [
            replace(a, low=min(a.low, b.low), high=max(a.high, b.high), end=chain[-1].end)
            for a, b in zip(first, second, strict=False)
        ]
    else:  # 1:2:3, 1:2-5, 1-3:1
        parts = _split(chain, Link.COLON)
        quotients = [_quotient(above, below, unit) for above, below in pairwise(parts)]
    return [quotient for quotient in quotients if quotient]


def _split(chain: list[Term], link: Link) -> list[list[Term]]:
    groups = [chain[:1]]
    for term in chain[1:]:
        if term.link is link:
            groups.append([])
        groups[-1].append(term)
    return groups


def _quotient(above: list[Term], below: list[Term], unit: Unit) -> Term | None:
    if any(term.low <= 0 for term in below):
        return None
    values: list[Decimal] = [a.low / b.low for a in above for b in below]
    first, last = above[0], below[-1]
    return replace(first, end=last.end, low=min(values), high=max(values), unit=unit, bound=first.bound or last.bound)
