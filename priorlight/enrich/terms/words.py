"""What is known of each token before any model runs: its word class, and what it touches."""

import re
from collections import defaultdict
from enum import IntFlag
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Hashes, Indices, Shape, Tokens, hash_words
from priorlight.enrich.wordtable import named_lists

type Mask = NDArray[np.bool_]

WORD_LISTS = ("function-words.txt", "stock-words.txt")
_HYPHENS = "-‐‑–—/"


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
    CATEGORY = 1 << 16


ARTICLE = Class.INDEFINITE | Class.DEFINITE
ANY_ENGLISH = ARTICLE | Class.DETERMINER | Class.AUXILIARY | Class.MODAL | Class.CONJUNCTION | Class.ENGLISH
ANY_GERMAN = Class.GERMAN_ARTICLE | Class.GERMAN
ANY_FRENCH = Class.FRENCH_ARTICLE | Class.FRENCH_LINK | Class.FRENCH
_NOUNS = Class.GENERIC | Class.LEGAL | Class.CATEGORY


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
def _classes() -> tuple[Hashes, NDArray[np.uint32]]:
    classes: defaultdict[int, int] = defaultdict(int)
    names = [name.lower() for name in Class.__members__]
    for name, lines in (entry for file in WORD_LISTS for entry in named_lists(file, names)):
        found, words = Class[name.upper()], " ".join(lines).split()
        if found in _NOUNS:
            words += [word + ending for word in words for ending in ("s", "es")]
        for key in hash_words(words).tolist():
            classes[key] |= found
    keys = sorted(classes)
    return np.array(keys, np.uint64), np.array([*(classes[key] for key in keys), 0], np.uint32)


_hashed = cache(hash_words)


class Words:
    """Parallel arrays with an entry for each token of a text."""

    def __init__(self, text: Text) -> None:
        self.tokens = tokens = text.tokens
        self.distinct, self.distinct_at = np.unique(tokens.hashes, return_inverse=True)
        samples = np.empty(len(self.distinct), np.intp)
        samples[self.distinct_at] = np.arange(len(tokens))
        bounds = zip(tokens.starts[samples].tolist(), tokens.ends[samples].tolist(), strict=True)
        self.spellings = [text.string[start:end] for start, end in bounds]
        """One spelling of each distinct word."""
        keys, classes = _classes()
        self._classes = classes[rows(keys, self.distinct)][self.distinct_at]
        self.touches_next: Mask = tokens.ends == after(tokens.starts)
        self.is_symbol: Mask = tokens.shapes == int(Shape.SYMBOL)
        self.is_number: Mask = tokens.shapes == int(Shape.DIGIT)
        self.has_capital: Mask = tokens.shapes & int(Shape.UPPER) != 0
        self.is_capitals: Mask = self.has_capital & (tokens.shapes & int(Shape.LOWER) == 0)
        cells = np.searchsorted(tokens.starts, [tab.start() for tab in re.finditer("\t", text.string)])
        openings = np.concatenate([text.sentence_tokens, cells])
        self.at_break: Mask = np.zeros(len(tokens), np.bool_)
        """The last token of a sentence or of a table's cell."""
        self.at_break[openings[openings > 0] - 1] = True
        self.after_break: Mask = np.roll(self.at_break, 1)

    def of(self, classes: Class) -> Mask:
        found: Mask = self._classes & int(classes) != 0
        return found

    def letters(self, place: int) -> Hashes:
        """`Tokens.letter` for each distinct word, of which there are far fewer than tokens."""
        return self._distinct_tokens.letter(place)

    def letter(self, place: int) -> Hashes:
        return self.letters(place)[self.distinct_at]

    def end_in(self, *endings: str) -> Mask:
        return np.array([word.lower().endswith(endings) for word in self.spellings], np.bool_)[self.distinct_at]

    @cached_property
    def _distinct_tokens(self) -> Tokens:
        return Tokens(" ".join(self.spellings))

    def spelt(self, *words: str) -> Mask:
        found: Mask = (_hashed(words)[:, None] == self.distinct).any(axis=0)[self.distinct_at]
        return found

    @cached_property
    def tied_to_next(self) -> Mask:
        """`thin` and `-` of `thin-film`. Two function words are not tied: `and/or`."""
        word, function = ~self.is_symbol, self.of(ANY_ENGLISH)
        between_words = before(word & self.touches_next) & self.touches_next & after(word)
        hyphen = self.spelt(*_HYPHENS) & between_words & ~(before(function) & after(function))
        return hyphen | after(hyphen)

    @cached_property
    def in_compound(self) -> Mask:
        return self.tied_to_next | before(self.tied_to_next)

    @cached_property
    def numbers(self) -> Indices:
        """The number of each token's word, as spaces divide them."""
        return np.cumsum(~before(self.touches_next)) - 1

    def count(self, firsts: Indices, lasts: Indices) -> Indices:
        """The number of words in each run of tokens."""
        return self.numbers[lasts] - self.numbers[firsts] + 1
