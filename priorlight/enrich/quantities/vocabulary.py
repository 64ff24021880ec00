"""All that the data files say, loaded again whenever one of the user's files changes."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from pathlib import Path

from priorlight.enrich.quantities.catalogue import TOKEN, Catalogue
from priorlight.enrich.quantities.noise import Noise
from priorlight.enrich.quantities.numbers import IN_WORDS, VULGAR
from priorlight.enrich.quantities.rows import any_of, blaming, items, rows
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.synonyms import Synonyms
from priorlight.enrich.quantities.units import UnitReader
from priorlight.enrich.quantities.wording import Wording
from priorlight.enrich.resources import data_files, fingerprint
from priorlight.errors import InputError

_CODE_VERSION = 1
_FILES = ("properties", "units", "prefixes", "senses", "noise", "names", "words", "synonyms")


@dataclass(frozen=True, slots=True)
class Named:
    """A property whose name stands before a bare number, and the values that it can have."""

    name: str
    unit: Unit
    least: Decimal
    greatest: Decimal


class Vocabulary:
    def __init__(self) -> None:
        self.catalogue = Catalogue()
        self.wording = Wording()
        self.noise = Noise()
        self.synonyms = Synonyms()
        self.units = UnitReader(self.catalogue, self.wording, self.noise.senses)
        self.senses = {
            sense.read_as: self._sense(sense.place, sense.read_as)
            for senses in self.noise.senses.values()
            for sense in senses
        }
        self.named: dict[str, Named] = {}
        for place, (names, definition, least, greatest) in rows(
            "quantity-names.txt", "names", "unit", "least", "greatest"
        ):
            with blaming(place):
                unit, ends = (
                    self.catalogue.defined(definition),
                    (Decimal(str(float(least))), Decimal(str(float(greatest)))),
                )
            self.named |= {name.lower(): Named(name, unit, *ends) for name in items(names)}

    def _sense(self, place: str, spelling: str) -> Unit:
        if unit := self.units.named(spelling):
            return unit
        raise InputError(f'{place}: "{spelling}" is not a unit. Add it to quantity-units.txt.')

    @cached_property
    def figures(self) -> re.Pattern[str]:
        """Finds each run of digits, with the token that would start its unit."""
        return re.compile(rf"[0-9{VULGAR}][\d.,]*+{self._next_token}")

    @cached_property
    def cues(self) -> re.Pattern[str]:
        """Finds numbers in words, names of properties and room temperature, after the character that precedes them."""
        room = any_of(self.wording.words["room temperature"])
        return re.compile(
            rf"[ (\n|](?:(?P<name>{any_of(self.named)})|(?P<room>{room})|(?:{IN_WORDS}){self._next_token})"
        )

    @cached_property
    def _next_token(self) -> str:
        words = self.wording.words
        skipped = any_of(
            words["or more"]
            | words["or less"]
            | words["filler"]
            | {"of a", "of an"}
            | {"thousand", "million", "billion"}
        )
        idle = rf"(?:in|at|by)\s{any_of(words['stop'] | words['label'])}"  # the housing 12 in the
        return rf"(?=[⁻⁺⁰¹²³⁴-⁹]*+(?:</sup>|[)}}])?[\s-]?(?:{skipped}\s)?\s?(?!{idle})(?P<next>{TOKEN})|)"


type _Stamps = tuple[tuple[Path, int, int], ...]


def vocabulary() -> Vocabulary:
    return _vocabulary(_stamps())


def version() -> str:
    return _version(_stamps())


def _stamps() -> _Stamps:
    paths = [path for name in _FILES for path in data_files(f"quantity-{name}.txt")]
    return tuple((path, status.st_mtime_ns, status.st_size) for path in paths for status in [path.stat()])


@lru_cache(maxsize=1)
def _vocabulary(_: _Stamps) -> Vocabulary:
    return Vocabulary()


@lru_cache(maxsize=1)
def _version(stamps: _Stamps) -> str:
    return fingerprint(_CODE_VERSION, *(path for path, _, _ in stamps))
