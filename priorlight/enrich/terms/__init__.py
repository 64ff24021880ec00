"""Finds the technical terms of several words: `coated metallic cord`."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from priorlight.enrich.resources import data_files, fingerprint, model_path
from priorlight.enrich.terms.phrases import Phrases, noun_phrases
from priorlight.enrich.terms.tagger import MODEL
from priorlight.enrich.terms.words import WORD_LISTS
from priorlight.enrich.text import Text
from priorlight.patent import Passage, Patent, Term


def apply(texts: Sequence[Text]) -> None:
    for text in texts:
        for passage, terms in zip(text.passages, _terms_by_passage(text, noun_phrases(text)), strict=True):
            passage.terms = terms


@cache
def version() -> str:
    return fingerprint(2, *sources())


def sources() -> list[Path]:
    """The weights and word lists that decide what a term is."""
    return [model_path(MODEL), *(path for name in WORD_LISTS for path in data_files(name))]


def find_terms(string: str) -> list[Term]:
    """The terms of any plain text."""
    passage = Passage(string)
    apply([Text(Patent("text", description=[passage]))])
    return passage.terms


def _terms_by_passage(text: Text, phrases: Phrases) -> list[list[Term]]:
    wanted = phrases.words.count(phrases.firsts, phrases.lasts) > 1
    starts, ends = text.tokens.starts[phrases.firsts[wanted]], text.tokens.ends[phrases.lasts[wanted]]
    origins = text.passage_starts[text.passages_at(starts)]
    terms = list(map(Term, (starts - origins).tolist(), (ends - origins).tolist(), strict=True))
    return [terms[first:end] for first, end in pairwise(np.searchsorted(starts, text.passage_starts).tolist())]
