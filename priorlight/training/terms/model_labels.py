"""Model-labelled terms and keywords of some published titles and abstracts, kept as token numbers and not as text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from priorlight.enrich.terms.words import Class, Words
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices
from priorlight.patent import Patent
from priorlight.training.terms.weak_labels import HEAD, OUTSIDE, Labels, label_terms, may_dangle

_FILE = Path(__file__).with_name("model-labels.tsv")


@dataclass(frozen=True, slots=True)
class Example:
    """Each term and keyword is a row of its first and last token in `front_page(patent)`."""

    patent: Patent
    held_out: bool
    tokens: int
    terms: Indices
    keywords: Indices

    def tags(self, words: Words, weak: Labels) -> Labels:
        """Only terms of several words are marked, so the weak labels still speak for single words."""
        single = weak & (OUTSIDE | HEAD)
        labels: Labels = np.where(single == 0, OUTSIDE | HEAD, single)
        unmarked = may_dangle(words) | words.tied_to_next | words.of(Class.VAGUE)
        labels[unmarked] = weak[unmarked]
        label_terms(labels, self.terms[:, 0], self.terms[:, 1])
        return labels


def front_page(patent: Patent) -> Text:
    return Text(Patent(patent.id, title=patent.title, titles=patent.titles, abstract=patent.abstract))


def examples_among(patents: Iterable[Patent]) -> Iterator[Example]:
    """The patents that have labels, unless their text is not the one that was labelled."""
    lines = [line.split("\t") for line in _FILE.read_text().splitlines() if not line.startswith("#")]
    labels = {patent_id: columns for patent_id, *columns in lines}
    for patent in patents:
        if patent.id in labels:
            use, tokens, terms, keywords = labels[patent.id]
            if len(front_page(patent).tokens) == int(tokens):
                yield Example(patent, use == "held-out", int(tokens), _spans(terms), _spans(keywords))


def _spans(column: str) -> Indices:
    return np.array([span.split("-") for span in column.split()], np.intp).reshape(-1, 2)
