"""Finds the unit and the subject in the heading of a table's column or row: `Thickness (nm)`, `Mg`, `wt %`."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.vocabulary import Vocabulary

_BRACKETED = re.compile(r"[(\[]\s?(?:(?:unit|in):?\s)?((?:[^()\[\]]|\([^()]*\)){1,40}?)\s?[)\]]")  # (nm), [W/(m·K)]
_TRAILING = re.compile(r"(?:,\s?|/|\sin\s|\s)(?=\S)")  # Time, min; T/°C; Thickness in nm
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
    labels = tuple(
        cell for cell in cells[:3] if _NAME.match(cell, cell.startswith(("(", "["))) or cell[:1] in {"%", "°"}
    )
    return _heading(vocabulary, labels, in_row=True) if labels else Heading()


@lru_cache(maxsize=4096)
def _heading(vocabulary: Vocabulary, cells: tuple[str, ...], *, in_row: bool = False) -> Heading:
    text = " ".join(cells).replace("- ", "-").replace("/ ", "/")
    if len(text) > _LONGEST_HEADING:
        return Heading()
    unit, rest = _split(vocabulary, text, cells, in_row)
    subject = " ".join(rest.split()).strip(" ,:")
    if unit is None and (cue := vocabulary.cues.search(f" {subject.lower()}")) and cue["name"]:
        unit = vocabulary.named[" ".join(cue["name"].split())].unit
    return Heading(unit, subject if _NAME.search(subject) and len(subject) <= _LONGEST_SUBJECT else None)


def _split(vocabulary: Vocabulary, text: str, cells: tuple[str, ...], in_row: bool) -> tuple[Unit | None, str]:
    """The heading's unit, and its other words."""
    for bracket in reversed(list(_BRACKETED.finditer(text))):
        rest = f"{text[: bracket.start()]} {text[bracket.end() :]}"
        if unit := _unit(vocabulary, bracket[1], rest):
            return unit, rest
    if cells and (len(cells) > 1 or not in_row) and (unit := _unit(vocabulary, cells[-1], text, bare=True)):
        return unit, " ".join(cells[:-1])
    for gap in _TRAILING.finditer(text, max(0, len(text) - _LONGEST_UNIT)):
        after_number = text[gap.start() - 1 : gap.start()].isdigit()
        if not after_number and (unit := _unit(vocabulary, text[gap.end() :], text, bare=True, named=gap[0] != " ")):
            return unit, text[: gap.start()]
    if "%" in text[:8] and (share := vocabulary.units.read(Page(text), 0)):  # wt % Mg
        return share.unit, text[share.end :]
    return None, text


def _unit(vocabulary: Vocabulary, spelling: str, words: str, *, bare: bool = False, named: bool = True) -> Unit | None:
    """The unit that `spelling` is in a heading with these `words`. A `bare` letter is more often a label or element."""
    if bare and (
        spelling in vocabulary.synonyms.symbols
        or (spelling.isalpha() and (len(spelling) == 1 or spelling[0].isupper() and spelling[1:].islower()))
    ):
        return None
    if not named and spelling.isalpha() and len(spelling) > 3:
        return None
    if spelling in vocabulary.noise.senses:
        sense = vocabulary.noise.sense(Page(words), spelling, len(words), len(words))
        return vocabulary.senses[sense] if sense else None
    return vocabulary.units.named(spelling)
