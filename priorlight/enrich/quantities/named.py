"""Gives a property's unit to the bare numbers that follow its name: `a pH of 6.5 to 7.5`."""

import re

from priorlight.enrich.quantities.page import LETTER, Page
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.vocabulary import Named, Vocabulary
from priorlight.enrich.quantities.wording import Link

_NEXT = re.compile(rf"[ -]?(?P<word>{LETTER}++)|\s?[%°×:/]|-\d")
_GIVEN = re.compile(r"\s*+(?:[=:]|,\s?(?:\.g\.e|\.e\.i|elpmaxe rof))")  # backward: "=", ":", "e.g.,"


def name_values(vocabulary: Vocabulary, page: Page, terms: list[Term]) -> None:
    if not any(term.named for term in terms):
        return
    lists: list[list[Term]] = []
    for term in terms:
        if lists and term.link not in {None, Link.TIMES} and (term.link is not Link.TOUCH or term.bound):
            lists[-1].append(term)
        else:
            lists.append([term])
    answered: Named | None = None
    for members in lists:
        first = members[0]
        if not (named := first.named):
            continue
        if first.unit:
            answered = named if first.unit.property is named.unit.property else answered
            continue
        beside = bool(first.word) and named.name.lower().endswith(first.word)
        if not beside and not _is_stated(vocabulary, page, first, again=named is answered):
            continue
        values = _own_values(members, beside)
        if values and (beside or not _counts_something(vocabulary, page, values[-1])):
            for term in values:
                if named.least <= term.low and term.high <= named.greatest:
                    term.unit, answered = named.unit, named


def _is_stated(vocabulary: Vocabulary, page: Page, term: Term, *, again: bool) -> bool:
    """Whether the words before a number give it as a value. One that comes `again` needs plainer words."""
    if term.start < term.digits:
        return True
    if not term.word:
        return page.before(_GIVEN, term.start) is not None
    return (
        term.led
        and term.word not in vocabulary.wording.words["weak lead"]
        and not (again and term.word in {"to", "at", "from"})
    )


def _own_values(members: list[Term], beside: bool) -> list[Term]:
    """The bare numbers at the head of a list, but for those that share the unit of a later one."""
    count = next((index for index, term in enumerate(members) if term.unit), len(members))
    if count < len(members) and (members[count].link is Link.RANGE or members[count - 1].between):
        count -= 1
    return members[: max(count, beside)]


def _counts_something(vocabulary: Vocabulary, page: Page, term: Term) -> bool:
    following = _NEXT.match(page.lower, term.end)
    if page.text[term.digits].isalpha():  # at least one of
        return term.bound is None or following is not None
    if following is None or following["word"] in vocabulary.wording.words["stop"]:
        return False
    return not following["word"] or term.low == int(term.low)
