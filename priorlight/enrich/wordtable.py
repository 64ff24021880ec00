"""Word lists from data files, and looking every token of a document up in one."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache

import numpy as np

from priorlight.enrich.resources import data_lines
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Hashes, Indices, Shape, buckets, hash_words
from priorlight.errors import InputError

GLOSSARY = "glossary.txt"
_NUMBER = np.uint64(1)
_FILTER_BITS = 16


def named_lists(name: str, names: Collection[str] | None = None) -> Iterator[tuple[str, list[str]]]:
    """The lines `name: entry, entry` of a data file."""
    for place, line in data_lines(name):
        head, colon, entries = line.partition(":")
        if not colon:
            raise InputError(f'{place}: write the line as "name: entry, entry".')
        if names is not None and head not in names:
            raise InputError(f'{place}: unknown name "{head}". The names are {", ".join(names)}.')
        yield head, [entry.strip() for entry in entries.split(",") if entry.strip()]


class WordTable:
    """Maps words to other words, as hashes."""

    def __init__(self, words: Mapping[str, str]) -> None:
        keys, values = hash_words(words), hash_words(words.values())
        if not len(keys) == len(values) == len(words):
            entry = next(word for pair in words.items() for word in pair if len(hash_words([word])) != 1)
            raise InputError(f'"{entry}" in a word list is not a single word. Use only letters and digits.')
        order = np.argsort(keys)
        self._keys, self._values = keys[order], values[order]
        self._filter = np.zeros(1 << _FILTER_BITS, bool)
        self._filter[buckets(keys, _FILTER_BITS)] = True

    def find(self, hashes: Hashes) -> tuple[Indices, Hashes]:
        """The places of the listed words, and what each maps to."""
        likely = np.flatnonzero(self._filter[buckets(hashes, _FILTER_BITS)])
        rows = np.searchsorted(self._keys, hashes[likely]) % len(self._keys)
        found = self._keys[rows] == hashes[likely]
        return likely[found], self._values[rows[found]]


@cache
def _glossary() -> WordTable:
    return WordTable({word: english for english, words in named_lists(GLOSSARY) for word in words})


def plain_words(text: Text) -> Hashes:
    """Token hashes with all numbers alike, and German and French drafting words in English.

    So a model that has seen only English patents can follow the wording of the EPO's other languages.
    """
    words = np.where(text.tokens.shapes & int(Shape.DIGIT), _NUMBER, text.tokens.hashes)
    places, english = _glossary().find(words)
    words[places] = english
    # Nearly every description opens with "betrifft ein" or "concerne un", and the models know only "relates to".
    relates, to = hash_words(["relates", "to"])
    words.put(places[english == relates] + 1, to, mode="clip")
    return words
