"""Turns numbers with colons between them into ratios."""

from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.wording import Link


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
