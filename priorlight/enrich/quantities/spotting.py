"""Finds the terms of a text. Most numbers in a patent are reference numerals, and are passed over unread."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from decimal import Decimal
from operator import itemgetter

from priorlight.enrich.quantities.numbers import RAISED
from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.terms import Term, read_term
from priorlight.enrich.quantities.vocabulary import Named, Vocabulary
from priorlight.enrich.quantities.wording import Link

type _Numbers = list[tuple[int, int, str | None]]
"""Where each run of digits or number in words starts and ends, and the token after it."""

_LONGEST_GAP = 60
_REACH_OF_NAME = 160
_OPERATOR = r"[x×*·]|\.?times\.|\(?±|\+\s?/?\s?[-−]"
_POWER_MARK = rf"[e^]|\*\*|<sup>|\.?sup\W{{0,2}}|\{{circumflex over \( \)\}}|[⁻{RAISED}]+.{{0,24}}"
_INSIDE_NUMBER = re.compile(rf"\)?\s?(?:{_OPERATOR}|{_POWER_MARK})?[\s({{]?[-−+]?\s?")
"""What parts two runs of digits in 1.5×10^-3, 1 1/2 and (5 ± 1)."""
_RUN_GOES_ON = re.compile(r",\d")  # 5,10,15 mg
_LONE_LETTER = re.compile(r"[A-Z](?:[\s,;)]|[.-](?![^\W\d]|/)|$)")
_NEXT = itemgetter("next")
_CLAUSE_END = re.compile(r"[.;]\s|[\n|]")
_ROOM = (Decimal(20), Decimal(25))


@dataclass(slots=True)
class Spotted:
    terms: list[Term]
    rooms: list[Term]
    """Each mention of room temperature."""


def spot(vocabulary: Vocabulary, page: Page, *, everywhere: bool = False) -> Spotted:
    """The terms that have a unit, a colon or a property's name, and the bare numbers that lead up to them."""
    figures = list(vocabulary.figures.finditer(page.text))
    numbers: _Numbers = [
        *zip(map(re.Match.start, figures), map(re.Match.end, figures), map(_NEXT, figures), strict=True)
    ]
    names: list[tuple[int, Named]] = []
    rooms: list[Term] = []
    for cue in vocabulary.cues.finditer(f" {page.lower}"):
        start, end = cue.start(), cue.end() - 1
        if cue["name"]:
            named = vocabulary.name(cue)
            if not page.text[end : end + 1].isdigit() or page.text.endswith(named.name, 0, end):  # pH7, not Ph3P
                names.append((end, named))
        elif cue["room"]:
            rooms.append(Term(start, start, end, end, *_ROOM, "", unit=vocabulary.senses["°C"]))
        else:
            numbers.append((start, end, cue["next"] and page.text[cue.start("next") - 1 : cue.end("next") - 1]))
    if len(numbers) > len(figures):
        numbers.sort()
    may_start = vocabulary.units.may_start
    wanted: dict[int, Named | None] = {
        index: None
        for index, (start, end, token) in enumerate(numbers)
        if everywhere
        or (token and (token == ":" or may_start(token)) and not _lacks_clue(vocabulary, page, start, end, token))
    }
    for end, named in names:
        wanted |= dict.fromkeys(_after_name(page, numbers, end), named)
    return Spotted(_read(vocabulary, page, numbers, wanted, {end for end, _ in names}) if wanted else [], rooms)


def _lacks_clue(vocabulary: Vocabulary, page: Page, start: int, end: int, token: str) -> bool:
    """Spares reading most of FIG. 2A and (m, 3H): an ambiguous letter on a number is nothing without a clue."""
    if len(token) > 1 or token not in vocabulary.noise.senses or not _LONE_LETTER.match(page.text, end):
        return False
    return vocabulary.noise.sense(page, token, start, end + 1) is None


def _after_name(page: Page, numbers: _Numbers, end: int) -> range:
    """The numbers that could be the value of a property whose name stops at `end`."""
    stop = _CLAUSE_END.search(page.lower, end, end + _REACH_OF_NAME)
    return range(bisect_left(numbers, (end,)), bisect_left(numbers, (stop.start() if stop else end + _REACH_OF_NAME,)))


def _read(
    vocabulary: Vocabulary, page: Page, numbers: _Numbers, wanted: dict[int, Named | None], name_ends: set[int]
) -> list[Term]:
    terms: list[Term] = []
    last: Term | None = None
    unread = 0
    for index in sorted(wanted):
        if index < unread:
            continue
        at = index
        while at > unread and _leads_to(vocabulary, page, numbers[at - 1][1], numbers[at][0]):
            at -= 1
        while at < len(numbers) and (at <= index or (last and _goes_on(page, last, numbers[at][0]))):
            start = _start(page, numbers[at][0], last, name_ends)
            while start is not None and (term := read_term(vocabulary, page, start, last)):
                term.named = wanted.get(at) or (last.named if last and term.link else None)
                terms.append(last := term)
                start = term.end + 1 if term.end < numbers[at][1] and _RUN_GOES_ON.match(page.text, term.end) else None
            at += 1
        unread = at
    return terms


def _start(page: Page, digit: int, last: Term | None, name_ends: set[int]) -> int | None:
    """Where the number at `digit` starts, or None if it is inside a word or the last term."""
    if last and digit < last.end:
        return None
    before = page.lower[digit - 1] if digit else " "
    if before == "." and not page.lower[max(0, digit - 2) : digit - 1].isalnum():
        return digit - 1
    if before.isalnum() or before in "_^#":
        times = before == "x" and last is not None and digit - last.end <= 2
        return digit if times or digit in name_ends else None
    return digit


def _leads_to(vocabulary: Vocabulary, page: Page, end: int, start: int) -> bool:
    """Whether only a link and a prelude stand between two runs of digits, or they are parts of one number."""
    if start - end > _LONGEST_GAP:
        return False
    if start <= end or _INSIDE_NUMBER.fullmatch(page.lower, end, start):
        return True
    wording = vocabulary.wording
    if postlude := wording.postlude.match(page.lower, end, start):
        end = postlude.end()
    prelude = page.before(wording.prelude, start, end)
    gap = page.lower[end : start - (len(prelude[0]) if prelude else 0)]
    return wording.link(gap.removeprefix("</sup>")) is not None


def _goes_on(page: Page, last: Term, digit: int) -> bool:
    """Whether a bare number after `last` may belong to it, as in 1:2-5 and pH 6, 7 or 8."""
    if digit < last.end:
        return True
    if last.unit or digit - last.end > _LONGEST_GAP:
        return False
    return (
        ":" in page.lower[last.end : digit] or (last.link is not None and bool(last.named)) or last.link is Link.COLON
    )
