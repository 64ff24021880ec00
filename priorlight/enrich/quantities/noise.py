"""Tells units from letters that only look like them, by the senses and noise patterns in the data files."""

import re
from collections import defaultdict
from dataclasses import dataclass

from priorlight.enrich.quantities.page import Page, plain
from priorlight.enrich.quantities.rows import blaming, rows
from priorlight.enrich.resources import data_lines

_BEFORE, _AFTER = 90, 30
"""How many characters around a value may hold a clue."""


@dataclass(frozen=True, slots=True)
class Sense:
    place: str
    read_as: str
    clue: re.Pattern[str]
    when_measured: bool


class Noise:
    def __init__(self) -> None:
        self.senses: dict[str, list[Sense]] = {}
        by_file: dict[str, dict[str, list[Sense]]] = defaultdict(lambda: defaultdict(list))
        for place, cells in rows("quantity-senses.txt", "spelling", "read as", "clue", "measured"):
            spelling, read_as, clue, measured = cells
            with blaming(place):
                if measured not in {"", "measured"}:
                    raise ValueError(f'the fourth column is "measured" or empty, not "{measured}"')
                sense = Sense(place, read_as, re.compile(clue), bool(measured))
            by_file[place.rpartition(",")[0]][plain(spelling)].append(sense)
        for senses in by_file.values():
            self.senses |= {spelling: own + self.senses.get(spelling, []) for spelling, own in senses.items()}

        patterns = []
        for place, line in data_lines("quantity-noise.txt"):
            with blaming(place):
                re.compile(line)
                if re.compile(f"(?:{line})").groups:
                    raise ValueError("write groups as (?:...), so that the lines can be joined")
            patterns.append(f"(?:{line})")
        self.pattern = re.compile("|".join(patterns))

    def sense(self, page: Page, spelling: str, start: int, end: int, *, measured: bool = False) -> str | None:
        """What an ambiguous spelling stands for in the value from `start` to `end`, if anything."""
        around = f"{page.lower[max(0, start - _BEFORE) : start]}§{page.lower[end : end + _AFTER]}"
        for sense in self.senses[spelling]:
            if (measured and sense.when_measured) or sense.clue.search(around):
                return sense.read_as
        return None
