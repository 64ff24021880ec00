"""Cuts documents into the stretches that an element is compared with."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from priorlight.enrich.claims import is_cancelled
from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.enrich.embeddings.vectors import Matrix, unit_rows
from priorlight.patent import Location, Passage, Patent, Quantity
from priorlight.query.fields import fields_of
from priorlight.query.words import fold_text

LONGEST_STRETCH = 1200
"""Characters. Words that lie further apart in a long paragraph or table do not disclose an element together."""


@dataclass(slots=True)
class Stretch:
    location: Location
    passage: Passage
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def quantities(self) -> list[Quantity]:
        found = self.passage.quantities
        return found[bisect_right(found, self.start - 1, key=_start) : bisect_right(found, self.end - 1, key=_start)]


class Reading:
    """The stretches of several documents, one after another, with the words and the vector of each."""

    def __init__(self, patents: Sequence[Patent], fields: Collection[str] | None = None) -> None:
        each = [list(_stretches(patent, fields)) for patent in patents]
        self.stretches = [stretch for stretches in each for stretch in stretches]
        self.documents = [slice(*span) for span in pairwise(accumulate(map(len, each), initial=0))]
        self.texts = [stretch.text for stretch in self.stretches]
        self.bags = static_encoder().vocabulary.bags(self.texts)
        self.vectors: Matrix = unit_rows(self.bags @ static_encoder().table)

    def cosines(self, text: str) -> Matrix:
        """How near each stretch is to the text."""
        cosines: Matrix = self.vectors @ static_encoder().encode([text])[0]
        return cosines

    @cached_property
    def folded(self) -> list[str]:
        return list(map(fold_text, self.texts))

    @cached_property
    def with_unit(self) -> dict[str, list[int]]:
        """The numbers of the stretches that have a value in each unit."""
        numbers: dict[str, list[int]] = {}
        for number, stretch in enumerate(self.stretches):
            for unit in {quantity.unit for quantity in stretch.quantities}:
                numbers.setdefault(unit, []).append(number)
        return numbers


def _start(quantity: Quantity) -> int:
    return quantity.start


def _stretches(patent: Patent, fields: Collection[str] | None) -> Iterator[Stretch]:
    located = list(patent.located())
    if fields:
        located = [one for one, own in zip(located, fields_of(patent), strict=True) if not own.isdisjoint(fields)]
    for location, passage in located:
        if location.field != "claims" or not is_cancelled(passage.text):
            for start, end in _spans(passage):
                yield Stretch(location, passage, start, end)


def _spans(passage: Passage) -> Iterator[tuple[int, int]]:
    """A long passage is cut between sentences or claim parts, or else between words."""
    start, length = 0, len(passage.text)
    cuts = sorted([*passage.sentences, *passage.breaks]) if length > LONGEST_STRETCH else []
    while length - start > LONGEST_STRETCH:
        limit = start + LONGEST_STRETCH
        end = cuts[place - 1] if (place := bisect_right(cuts, limit)) else start
        if end <= start:
            end = passage.text.rfind(" ", start, limit) + 1 or limit
        yield start, end
        start = end
    yield start, length
