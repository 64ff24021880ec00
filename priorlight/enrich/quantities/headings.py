"""Finds the unit and the subject in the heading of a table's column or row: `Thickness (nm)`, `Mg`, `wt %`."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.vocabulary import Vocabulary

_BRACKETED = re.compile(r"[(\[]\s?(?:(?:unit|in):?\s)?((?:[^()\[\]]|\([^()]*\)){1,40}?)\s?[)\]]")  # (nm), [W/(m·K)]
_TRAILING = re.compile(r"(?<!\d)(?:,\s?|/|\sin\s|\s(?![^\W\d]{4,}$))(?=\S)")  # Time, min; T/°C; Thickness in nm
_PER_THING = re.compile(r"(?<=\w\w)/[a-z]{4,}$")  # mg/tablet
_LABEL = re.compile(r"[(\[]?(?:[^\W\d_]|[%°])|\d[\d,]*-[^\W\d_]{3}")  # Water, (nm), %, 2-propanol
_FIGURE = re.compile(r"(?<!\S)\d")
_NAME = re.compile(r"[^\W\d_]")
_LONGEST_UNIT = 24
_LONGEST_HEADING = 200
_LONGEST_SUBJECT = 60
_SHARES = frozenset({"percent", "parts"})


@dataclass(frozen=True, slots=True)
class Heading:
    unit: Unit | None = None
    of: str | None = None
    of_row: bool = False
    """The column holds amounts, each of what its row names."""
    spans: bool = False
    """The unit comes from a heading over several columns, so a row's own unit wins."""


def column_headings(vocabulary: Vocabulary, rows: list[list[str]]) -> list[Heading]:
    """From the rows above the values. Those with one cell are the caption."""
    caption = _heading(vocabulary, tuple(row[0] for row in rows if len(row) == 1))
    rows = [row for row in rows if len(row) > 1]
    spanning = caption.unit if caption.unit and caption.unit.property.unit in _SHARES else None
    ingredients = any(not vocabulary.wording.words["ingredient"].isdisjoint(row[0].lower().split()) for row in rows)
    headings = []
    for index in range(max(map(len, rows), default=0)):
        cells = tuple(row[index] for row in rows if index < len(row) and row[index])
        heading = _heading(vocabulary, cells)
        element = cells[-1] if cells and cells[-1] in vocabulary.synonyms.symbols else None
        if heading.unit and element and len(cells) > 1 and heading.unit.property.unit in _SHARES:
            spanning, heading = heading.unit, replace(heading, of=element)
        elif not heading.unit and spanning and index and (element or ingredients):
            heading = Heading(spanning, element, spans=True)
        amounts = heading.unit and heading.unit.property.name in vocabulary.wording.words["measured out"]
        unnamed = set((heading.of or "").lower().split()) <= vocabulary.wording.words["amount"]
        headings.append(replace(heading, of_row=True) if amounts and (ingredients or unnamed) else heading)
    return headings


def row_heading(vocabulary: Vocabulary, cells: list[str]) -> Heading:
    """From the cells that name a row, of which one may be its unit."""
    labels = tuple(takewhile(_LABEL.match, filter(None, cells[:3])))
    labels = labels[:1] + tuple(label for label in labels[1:] if not _FIGURE.search(label))
    return _heading(vocabulary, labels, in_row=True) if labels else Heading()


@lru_cache(maxsize=4096)
def _heading(vocabulary: Vocabulary, cells: tuple[str, ...], *, in_row: bool = False) -> Heading:
    text = " ".join(cells).replace("- ", "-").replace("/ ", "/")
    if len(text) > _LONGEST_HEADING:
        return Heading()
    unit, rest = _split(vocabulary, text, cells, in_row)
    subject = " ".join(rest.split()).strip(" ,:")
    if unit is None and (cue := vocabulary.cues.search(f" {subject.lower()}")) and cue["name"]:
        unit = vocabulary.name(cue).unit
    return Heading(unit, subject if _NAME.search(subject) and len(subject) <= _LONGEST_SUBJECT else None)


def _split(vocabulary: Vocabulary, text: str, cells: tuple[str, ...], in_row: bool) -> tuple[Unit | None, str]:
    """The heading's unit, and its other words."""
    for bracket in reversed(list(_BRACKETED.finditer(text))):
        rest = f"{text[: bracket.start()]} {text[bracket.end() :]}"
        if unit := _unit(vocabulary, bracket[1], rest):
            return unit, rest
    if len(cells) > in_row and (unit := _bare_unit(vocabulary, cells[-1], text)):
        return unit, " ".join(cells[:-1])
    for gap in _TRAILING.finditer(text, max(0, len(text) - _LONGEST_UNIT)):
        if unit := _bare_unit(vocabulary, text[gap.end() :], text):
            return unit, text[: gap.start()]
    share = vocabulary.units.read(Page(text), 0)
    return (share.unit, text[share.end :]) if share and "%" in text[: share.end] else (None, text)  # wt % Mg


def _unit(vocabulary: Vocabulary, spelling: str, words: str) -> Unit | None:
    """The unit that `spelling` is in a heading with these `words`."""
    if spelling in vocabulary.noise.senses:
        sense = vocabulary.noise.sense(Page(words), spelling, len(words), len(words))
        return vocabulary.senses[sense] if sense else None
    return vocabulary.units.named(spelling) or vocabulary.units.named(_PER_THING.sub("", spelling))


def _bare_unit(vocabulary: Vocabulary, spelling: str, words: str) -> Unit | None:
    """The same without brackets, where a letter is more often a label, and a capital a name: V, Mg, Day."""
    if spelling.isalpha() and (len(spelling) == 1 or spelling.istitle()):
        return None
    return _unit(vocabulary, spelling, words)
