"""What is known of each token before any model runs: its word class, and what it touches."""

from enum import IntFlag
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.resources import data_lines
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Hashes, Indices, Shape, hash_words
from priorlight.errors import InputError

type Mask = NDArray[np.bool_]

WORD_LISTS = ("function-words.txt", "stock-words.txt")
HYPHENS = "-‐‑–—/"


class Class(IntFlag):
    """The classes that the word lists name."""

    INDEFINITE = 1 << 0
    DEFINITE = 1 << 1
    DETERMINER = 1 << 2
    AUXILIARY = 1 << 3
    MODAL = 1 << 4
    CONJUNCTION = 1 << 5
    ENGLISH = 1 << 6
    GERMAN_ARTICLE = 1 << 7
    GERMAN = 1 << 8
    FRENCH_ARTICLE = 1 << 9
    FRENCH_LINK = 1 << 10
    FRENCH = 1 << 11
    ORDINAL = 1 << 12
    VAGUE = 1 << 13
    GENERIC = 1 << 14
    LEGAL = 1 << 15


ARTICLE = Class.INDEFINITE | Class.DEFINITE
ANY_ENGLISH = ARTICLE | Class.DETERMINER | Class.AUXILIARY | Class.MODAL | Class.CONJUNCTION | Class.ENGLISH
ANY_GERMAN = Class.GERMAN_ARTICLE | Class.GERMAN
ANY_FRENCH = Class.FRENCH_ARTICLE | Class.FRENCH_LINK | Class.FRENCH


def before[T: np.generic](values: NDArray[T], places: int = 1) -> NDArray[T]:
    """For each token, the value of the token that many places before it, or zero."""
    moved = np.zeros_like(values)
    moved[places:] = values[:-places]
    return moved


def after[T: np.generic](values: NDArray[T], places: int = 1) -> NDArray[T]:
    moved = np.zeros_like(values)
    moved[:-places] = values[places:]
    return moved


def rows(keys: Hashes, wanted: Hashes) -> Indices:
    """The place of each wanted hash among the sorted keys, or `len(keys)` if it is not there."""
    places = np.searchsorted(keys, wanted)
    return np.where(keys.take(places, mode="clip") == wanted, places, len(keys))


@cache
def _classes() -> tuple[Hashes, NDArray[np.uint16]]:
    classes: dict[int, int] = {}
    for place, line in (entry for name in WORD_LISTS for entry in data_lines(name)):
        name, _, words = line.partition(":")
        if name.upper() not in Class.__members__:
            raise InputError(f'{place}: unknown class "{name}". Use one of {", ".join(Class.__members__).lower()}.')
        for key in hash_words(words.split()).tolist():
            classes[key] = classes.get(key, 0) | Class[name.upper()]
    keys = sorted(classes)
    return np.array(keys, np.uint64), np.array([*(classes[key] for key in keys), 0], np.uint16)


_hashed = cache(hash_words)


class Words:
    """Parallel arrays with an entry for each token of a text."""

    def __init__(self, text: Text) -> None:
        self.tokens = tokens = text.tokens
        self.distinct, self.distinct_at = np.unique(tokens.hashes, return_inverse=True)
        self.samples = np.empty(len(self.distinct), np.intp)
        """The number of one token of each distinct word."""
        self.samples[self.distinct_at] = np.arange(len(tokens))
        keys, classes = _classes()
        self.classes = classes[rows(keys, self.distinct)][self.distinct_at]
        self.touches_next: Mask = tokens.ends == after(tokens.starts)
        self.ends_passage: Mask = np.zeros(len(tokens), np.bool_)
        self.ends_passage[text.passage_tokens[text.passage_tokens > 0] - 1] = True
        self.is_symbol: Mask = tokens.shapes == int(Shape.SYMBOL)
        self.is_number: Mask = tokens.shapes == int(Shape.DIGIT)
        self.is_capitals: Mask = tokens.shapes & int(Shape.LOWER | Shape.UPPER) == int(Shape.UPPER)

    def of(self, classes: Class) -> Mask:
        return (self.classes & int(classes)) != 0

    def spelt(self, *words: str) -> Mask:
        found: Mask = np.logical_or.reduce([self.tokens.hashes == key for key in _hashed(words)])
        return found

    @cached_property
    def is_hyphen(self) -> Mask:
        """A hyphen or slash inside a word."""
        between_words = after(~self.is_symbol) & self.touches_next & before(~self.is_symbol & self.touches_next)
        return between_words & self.spelt(*HYPHENS)

    @cached_property
    def tied_to_next(self) -> Mask:
        """`thin` and `-` of `thin-film`. A slash between function words (`and/or`) ties nothing."""
        function = self.of(ANY_ENGLISH)
        hyphen = self.is_hyphen & ~(before(function) & after(function))
        return hyphen | after(hyphen)
