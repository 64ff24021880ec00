"""Where the words, sentences and quantities of some passages stand. The index and the evidence both start from this."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

import numpy as np

from priorlight.patent import Passage, Quantity
from priorlight.query.words import Words


@dataclass(slots=True)
class Value:
    quantity: Quantity
    passage: int
    implied: bool


@dataclass(slots=True)
class Site:
    """The words of a quantity, from `first` to `last`, which proximity treats as one operand.

    Quantities that share a word (`1:2:3`) share a site. The index needs a position for each of them, so a site with
    more values than words takes in the next words of its sentence.
    """

    first: int
    last: int
    values: list[Value] = field(default_factory=list)


class Layout:
    """Sentences and words are numbered through all the passages."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self.words = Words(" ".join(passage.text for passage in passages))
        self.offsets = list(accumulate((len(passage.text) + 1 for passage in passages), initial=0))
        """Where each passage starts, in the offsets of `words`."""
        self.first_sentences = list(accumulate((len(passage.sentences) + 1 for passage in passages), initial=0))
        """The number of each passage's first sentence, then the count of sentences."""
        self._sentence_offsets = [
            offset + start
            for offset, passage in zip(self.offsets, passages, strict=False)
            for start in (0, *passage.sentences)
        ]
        self.first_words: list[int] = self.words.starts.searchsorted(
            [*self._sentence_offsets, self.offsets[-1]]
        ).tolist()
        """The number of each sentence's first word, then the count of words."""

    def sentence_of(self, word: int) -> int:
        return bisect_right(self.first_words, word) - 1

    def passage_of(self, sentence: int) -> int:
        return bisect_right(self.first_sentences, sentence) - 1

    @cached_property
    def roles(self) -> dict[int, str]:
        """The role of each sentence that has one."""
        return {
            bisect_right(self._sentence_offsets, offset + argument.start) - 1: argument.role
            for offset, passage in zip(self.offsets, self.passages, strict=False)
            for argument in passage.arguments
        }

    def _values(self) -> list[tuple[int, int, Value]]:
        """Each value after its first and last word, in the order of the text."""
        values = [
            Value(quantity, number, implied)
            for number, passage in enumerate(self.passages)
            for implied, quantities in ((False, passage.quantities), (True, passage.implied))
            for quantity in quantities
        ]
        if not values:
            return []
        offsets = [self.offsets[value.passage] for value in values]
        firsts = np.searchsorted(self.words.ends, np.add(offsets, [one.quantity.start for one in values]), "right")
        lasts = np.searchsorted(self.words.starts, np.add(offsets, [one.quantity.end for one in values])) - 1
        return sorted(zip(firsts.tolist(), lasts.tolist(), values, strict=True), key=lambda placed: placed[0])

    @cached_property
    def sites(self) -> list[Site]:
        sites: list[Site] = []
        for first, last, value in self._values():
            if not sites or first > sites[-1].last:
                sites.append(Site(first, first))
            site = sites[-1]
            site.values.append(value)
            sentence_end = self.first_words[self.sentence_of(site.first) + 1] - 1
            site.last = min(max(site.last, last, site.first + len(site.values) - 1), sentence_end)
        return sites
