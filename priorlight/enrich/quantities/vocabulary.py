"""All that the data files say, loaded again whenever one of the user's files changes."""

import re
import time
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from pathlib import Path
from string import ascii_letters

from priorlight.enrich.quantities.catalogue import TOKEN, Catalogue
from priorlight.enrich.quantities.noise import Noise
from priorlight.enrich.quantities.numbers import FIRST_WORDS, IN_WORDS, MULTIPLES, RAISED, VULGAR
from priorlight.enrich.quantities.page import CELL_WALL
from priorlight.enrich.quantities.rows import any_of, blaming, items, rows
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.synonyms import Synonyms
from priorlight.enrich.quantities.units import UnitReader
from priorlight.enrich.quantities.wording import Wording
from priorlight.enrich.resources import data_files, fingerprint
from priorlight.errors import InputError
from priorlight.settings import settings

_CODE_VERSION = 3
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
        """Finds each run of digits in `Page.text`, with the token that would start its unit."""
        in_word = r"(?<=[A-DF-WYZa-df-oq-wyz]\d)(?:[.,]?\d)*+"  # R1 and CH3 have no unit, but 1E18, 10sup5 and 5x20 may
        return re.compile(rf"[0-9{VULGAR}](?:{in_word}|(?:[.,]?\d)*+{self._next_token})")

    @cached_property
    def cues(self) -> re.Pattern[str]:
        """Finds numbers in words, names of properties and room temperature, after the character that precedes them."""
        rooms = self.wording.words["room temperature"]
        # One trie of beginnings turns most words away several times as fast as the alternatives would.
        guard = any_of((phrase[:4].strip() for phrase in (*self.named, *rooms, *FIRST_WORDS)), whole=False)
        return re.compile(
            rf"[ (\n{CELL_WALL}](?={guard})"
            rf"(?:(?P<name>{any_of(self.named)})|(?P<room>{any_of(rooms)})|(?:{IN_WORDS}){self._next_token})"
        )

    @cached_property
    def _next_token(self) -> str:
        words = self.wording.words
        skipped = any_of([*words["or more"], *words["or less"], *words["filler"], *MULTIPLES, "of a", "of an"])
        letters = "".join(letter for letter in ascii_letters if not self.catalogue.atom(letter))
        idle = (
            rf"(?:in|at|by)\s{any_of(words['stop'] | words['label'])}"  # the housing 12 in the
            rf"|[{letters}]\b(?![/.]\w|\s?%|\sg\b)"  # 12a, but not 5 b/s, 5 w% or 500 x g
        )
        return rf"(?=[⁻⁺{RAISED}]*+(?:</sup>|[)}}])?[\s-]?(?:{skipped}\s)?\s?(?!{idle})(?P<next>{TOKEN})|)"

    def default_sense(self, spelling: str | None) -> Unit | None:
        """What an ambiguous spelling stands for where no words give a clue, as in a query."""
        senses = self.noise.senses.get(spelling or "")
        return self.senses[senses[-1].read_as] if senses else None

    def name(self, cue: re.Match[str]) -> Named:
        return self.named[" ".join(cue["name"].split())]


type _Stamps = tuple[tuple[str, int, int], ...]


def vocabulary() -> Vocabulary:
    return _vocabulary(_stamps())


def version() -> str:
    return _version(_stamps())


def _stamps() -> _Stamps:
    return _stamps_at(settings().home, int(time.monotonic()))


@lru_cache(maxsize=1)
def _stamps_at(_home: Path, _second: int) -> _Stamps:
    """Looks at the files once a second: indexing asks for the vocabulary once for each quantity."""
    paths = [path for name in _FILES for path in data_files(f"quantity-{name}.txt")]
    return tuple((str(path), path.stat().st_mtime_ns, path.stat().st_size) for path in paths)


@lru_cache(maxsize=1)
def _vocabulary(_: _Stamps) -> Vocabulary:
    return Vocabulary()


@lru_cache(maxsize=1)
def _version(stamps: _Stamps) -> str:
    return fingerprint(_CODE_VERSION, *(Path(path) for path, _, _ in stamps))
