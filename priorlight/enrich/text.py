"""A document's text, split into sentences and tokens once for all stages."""

from functools import cached_property
from itertools import accumulate

import numpy as np

from priorlight.enrich.sentences import sentence_starts
from priorlight.enrich.tokens import Indices, Tokens
from priorlight.patent import Patent, TextField

SEPARATOR = "\u2029"
"""Unicode's paragraph separator follows each passage in `Text.string`."""


class Text:
    """All passages of a patent as one string. Making one records each passage's `sentences`.

    Arrays named `*_starts` hold offsets into `string`, and `*_tokens` hold token numbers. Each has one last entry
    for the end, so that item `n` runs from entry `n` to entry `n + 1`.
    """

    def __init__(self, patent: Patent) -> None:
        self.patent = patent
        self.passages = patent.passages()
        self.string = "".join(passage.text + SEPARATOR for passage in self.passages)
        starts = list(accumulate((len(passage.text) + 1 for passage in self.passages), initial=0))
        sentences = []
        for start, passage in zip(starts, self.passages, strict=False):
            passage.sentences = sentence_starts(passage)
            sentences += [start, *(start + offset for offset in passage.sentences)]
        self.passage_starts: Indices = np.array(starts, np.intp)
        self.sentence_starts: Indices = np.array([*sentences, len(self.string)], np.intp)

    @cached_property
    def fields(self) -> dict[TextField, range]:
        """The numbers of each field's passages."""
        ranges, first = {}, 0
        for name, passages in self.patent.fields().items():
            ranges[name] = range(first, first + len(passages))
            first += len(passages)
        return ranges

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens(self.string)

    @cached_property
    def passage_tokens(self) -> Indices:
        return np.searchsorted(self.tokens.starts, self.passage_starts)

    @cached_property
    def sentence_tokens(self) -> Indices:
        return np.searchsorted(self.tokens.starts, self.sentence_starts)

    def passages_at(self, offsets: Indices) -> Indices:
        """The number of the passage that holds each offset of `string`."""
        return np.searchsorted(self.passage_starts, offsets, side="right") - 1
