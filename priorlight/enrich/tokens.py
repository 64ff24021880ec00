"""Splits text into tokens and hashes them, in NumPy: the ingestion budget has no room for a loop over tokens.

A token is a run of letters and digits, or any one other visible character. Shipped weights are keyed by these
hashes, so changing them means training again.
"""

import unicodedata
from collections.abc import Iterable
from enum import IntFlag
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

type Hashes = NDArray[np.uint64]
type Indices = NDArray[np.intp]

_PLANE = 0x10000
_HASHED_PLACES = 64
_SPREAD = np.uint64(0x9E3779B97F4A7C15)


class Shape(IntFlag):
    """The kinds of character in a token."""

    LOWER = 1
    UPPER = 2
    DIGIT = 4
    SYMBOL = 8


_WORD = int(Shape.LOWER | Shape.UPPER | Shape.DIGIT)


def _shape(character: str) -> int:
    category = unicodedata.category(character)
    if category[0] in "LM":
        return Shape.UPPER if category == "Lu" else Shape.LOWER
    if category[0] == "N":
        return Shape.DIGIT
    return 0 if category[0] in "ZC" else Shape.SYMBOL


@cache
def _tables() -> tuple[NDArray[np.uint8], Hashes, Hashes]:
    """Each code point's shape and lower case, and a multiplier for each place in a word."""
    characters = [chr(code) for code in range(_PLANE)]
    shapes = np.array([_shape(character) for character in characters], np.uint8)
    shapes[-1] = Shape.LOWER  # stands for all higher planes
    lower = np.array([ord(character.lower()[0]) for character in characters], np.uint64)
    return shapes, lower, mix(np.arange(1, _HASHED_PLACES + 1, dtype=np.uint64)) | np.uint64(1)


def mix(hashes: Hashes, other: Hashes | int = 0) -> Hashes:
    """Hashes pairs, in order. With a number as `other`, it makes one more feature from the same tokens."""
    mixed: Hashes = (hashes * _SPREAD + np.asarray(other, np.uint64)) * _SPREAD
    mixed ^= mixed >> np.uint64(29)
    mixed *= _SPREAD
    mixed ^= mixed >> np.uint64(32)
    return mixed


def buckets(hashes: Hashes, bits: int) -> Indices:
    """A row of a table of `2 ** bits` rows for each hash."""
    return ((hashes * _SPREAD) >> np.uint64(64 - bits)).astype(np.intp)


class Tokens:
    """Parallel arrays with an entry for each token of a string."""

    def __init__(self, string: str) -> None:
        shapes, _, _ = _tables()
        codes = np.frombuffer(f" {string} ".encode("utf-32-le", "surrogatepass"), np.uint32)
        self._codes = np.minimum(codes, _PLANE - 1)[1:].astype(np.intp)
        self._kinds = shapes[self._codes]
        word, symbol = (self._kinds & _WORD) != 0, self._kinds == int(Shape.SYMBOL)
        self.starts: Indices = np.flatnonzero(symbol | (word & ~np.roll(word, 1)))
        self.ends: Indices = np.flatnonzero(symbol | (word & ~np.roll(word, -1))) + 1

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def shapes(self) -> NDArray[np.uint8]:
        return np.bitwise_or.reduceat(self._kinds, self.starts)

    @cached_property
    def hashes(self) -> Hashes:
        """Equal for tokens that differ only in case."""
        _, lower, multipliers = _tables()
        lengths = self.ends - self.starts
        firsts = np.cumsum(lengths) - lengths
        letters = lower[self._codes[self._kinds[: len(self._codes)] != 0]]
        places = np.arange(len(letters)) - np.repeat(firsts, lengths)
        return np.add.reduceat(letters * multipliers[places & (_HASHED_PLACES - 1)], firsts)

    def letter(self, place: int) -> Hashes:
        """Each token's lower-case code point at `place`, from the end if negative, or 0 if it is too short."""
        at = (self.ends if place < 0 else self.starts) + place
        inside = (at >= self.starts) & (at < self.ends)
        return np.where(inside, _tables()[1][self._codes[np.where(inside, at, 0)]], np.uint64(0))

    def hashes_without_last(self, counts: Indices) -> Hashes:
        """The hash that each token would have without its last `counts` letters, as a stemmer needs."""
        multipliers = _tables()[2]
        hashes = self.hashes.copy()
        for back in range(1, int(counts.max(initial=0)) + 1):
            places = (self.ends - self.starts - back) & (_HASHED_PLACES - 1)
            hashes -= np.where(counts >= back, self.letter(-back) * multipliers[places], np.uint64(0))
        return hashes


def hash_words(words: Iterable[str]) -> Hashes:
    """The hashes of a word list, to look tokens up in it."""
    return Tokens(" ".join(words)).hashes
