"""Gives one key to the spellings of a phrase: `non-volatile memories`, `nonvolatile memory`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from priorlight.enrich.resources import data_lines
from priorlight.enrich.terms.words import Words, before
from priorlight.enrich.tokens import Hashes, Indices

VARIANTS = "keyword-variants.txt"

_WORD = re.compile(r"[^\W_]+")
_PLURAL = re.compile(r"(?<=\w\w)ies$|(?:(?<=ss|sh|ch)|(?<=x))es$|(?<=\w\w[^siu])s$")  # bodies, boxes, cells
_CAPITALS_PLURAL = re.compile(r"(?<=[A-Z]{2})s$")  # CPUs
_MODULUS = 1 << 64
_BASE = 0x9E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, _MODULUS)


@cache
def _forms() -> dict[str, str]:
    lines = (line.lower().partition(":") for _, line in data_lines(VARIANTS))
    return {other: form for form, _, others in lines for other in others.split()}


@cache
def _endings() -> tuple[str, ...]:
    return tuple(form[1:] for form in _forms() if form.startswith("-"))


def _base_form(word: str) -> str:
    word = _CAPITALS_PLURAL.sub("", word).lower()
    if word in _forms().values():
        return word
    singular = _PLURAL.sub(lambda ending: "y" if ending[0] == "ies" else "", word)
    for form in (word, singular):
        if form in _forms():
            return _forms()[form]
        if form.endswith(_endings()):
            ending = next(ending for ending in _endings() if form.endswith(ending))
            return form.removesuffix(ending) + _forms()[f"-{ending}"][1:]
    return singular


def variant_key(phrase: str) -> str:
    """Equal for phrases that differ only in case, plurals, hyphens, spaces or British spelling."""
    return "".join(map(_base_form, _WORD.findall(phrase)))


@lru_cache(maxsize=1 << 16)
def hashed_key(phrase: str) -> tuple[int, int]:
    """`variant_key` as a polynomial hash, and its length. From these, `PhraseKeys` hashes any run of words."""
    key, hashed = variant_key(phrase), 0
    for character in reversed(key):
        hashed = (hashed * _BASE + ord(character)) % _MODULUS
    return hashed, len(key)


class PhraseKeys:
    """The `hashed_key` of any run of a text's tokens, with each acronym read as its long form."""

    def __init__(self, string: str, words: Words, long_forms: Mapping[str, str]) -> None:
        starts, ends = words.tokens.starts[words.samples].tolist(), words.tokens.ends[words.samples].tolist()
        spelt = [string[start:end] for start, end in zip(starts, ends, strict=True)]
        hashes, lengths = zip(*map(hashed_key, map(long_forms.get, spelt, spelt)), strict=True)
        self.distinct: Hashes = np.array(hashes, np.uint64)
        exponents, at = np.array(lengths, np.uint64), words.distinct_at
        self._words, self._shifts = self.distinct[at], np.power(np.uint64(_BASE), exponents)[at]
        ahead, self._back = (
            np.concatenate([np.ones(1, np.uint64), np.cumprod(shifts)])
            for shifts in (self._shifts, np.power(np.uint64(_INVERSE), exponents)[at])
        )
        self._sums = np.cumsum(self._words * ahead[:-1])
        self._sums_before = before(self._sums)

    def of(self, firsts: Indices, lasts: Indices) -> Hashes:
        return (self._sums[lasts] - self._sums_before[firsts]) * self._back[firsts]

    def led_by(self, leads: Indices, keys: Hashes) -> Hashes:
        """The keys with one more word in front."""
        return self._words[leads] + self._shifts[leads] * keys
