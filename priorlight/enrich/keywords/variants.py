"""Gives one key to the spellings of a phrase: `non-volatile memories`, `nonvolatile memory`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain

import numpy as np

from priorlight.enrich.terms.words import Words, before
from priorlight.enrich.tokens import Hashes, Indices
from priorlight.enrich.wordforms import irregular_groups, singular, spelling_pairs

_WORD = re.compile(r"[^\W_]+")
_CAPITALS_PLURAL = re.compile(r"(?<=[A-Z]{2})s$")  # CPUs
_GERMAN_ENDING = re.compile(r"(?<=\w{4})(?:e[nr][ns]?|e[ms]?|[ns])$")
_MODULUS = 1 << 64
_BASE = 0x9E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, _MODULUS)


@cache
def _singulars() -> dict[str, str]:
    return {form: group[0] for group in irregular_groups() for form in group}


@cache
def _american() -> tuple[re.Pattern[str], dict[str, str]]:
    """A part is respelt wherever it stands: `diskharge` is no word, but it is as good a key as any."""
    parts = {british.replace("-", ""): american.replace("-", "") for british, american in spelling_pairs()}
    return re.compile("|".join(map(re.escape, sorted(parts, key=len, reverse=True)))), parts


def _base_form(word: str) -> str:
    word = _CAPITALS_PLURAL.sub("", word).lower()
    british, american = _american()
    return british.sub(lambda part: american[part[0]], _singulars().get(word) or singular(word))


def variant_key(phrase: str) -> str:
    """Equal for phrases that differ only in case, plurals, hyphens, spaces or British spelling."""
    return "".join(map(_base_form, _WORD.findall(phrase)))


def german_stems(words: Iterable[str]) -> dict[str, str]:
    """The words in lower case, each without its ending for case and number."""
    return {word: _GERMAN_ENDING.sub("", word) for word in map(str.lower, words)}


@lru_cache(maxsize=1 << 17)
def hashed_key(phrase: str) -> tuple[int, int]:
    """`variant_key` as a polynomial hash, and its length. From these, `PhraseKeys` hashes any run of words."""
    key, hashed = variant_key(phrase), 0
    for character in reversed(key):
        hashed = (hashed * _BASE + ord(character)) % _MODULUS
    return hashed, len(key)


class PhraseKeys:
    """The `hashed_key` of any run of a text's tokens, with some lower-case words read as others."""

    def __init__(self, words: Words, read_as: Mapping[str, str]) -> None:
        keys = [hashed_key(read_as.get(word.lower(), word)) for word in words.spellings]
        hashes, lengths = np.fromiter(chain.from_iterable(keys), np.uint64).reshape(-1, 2).T
        self.distinct: Hashes = hashes
        """The key of each distinct word."""
        self._keys = hashes[words.distinct_at]
        self._shifts = np.power(np.uint64(_BASE), lengths)[words.distinct_at]
        # Each word is shifted to its place in the text, and a run is shifted back by the place of its first word.
        self._sums = np.cumsum(self._keys * _products_before(self._shifts))
        self._back = _products_before(np.power(np.uint64(_INVERSE), lengths)[words.distinct_at])

    def of(self, firsts: Indices, lasts: Indices) -> Hashes:
        keys: Hashes = (self._sums[lasts] - before(self._sums)[firsts]) * self._back[firsts]
        return keys

    def led_by(self, leads: Indices, keys: Hashes) -> Hashes:
        """The keys with one more word in front."""
        return self._keys[leads] + self._shifts[leads] * keys


def _products_before(factors: Hashes) -> Hashes:
    return np.cumulative_prod(factors, dtype=np.uint64, include_initial=True)[:-1]
