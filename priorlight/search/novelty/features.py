"""What an element asks of a passage: its telling words, its Markush alternatives and its values."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from priorlight.enrich.claims.elements import markush, wording
from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.enrich.quantities import find_quantities
from priorlight.enrich.resources import data_lines
from priorlight.patent import Quantity
from priorlight.query.words import Words, fold_text

_DRAFTING_CLASSES = ("ordinal", "vague", "category")
_LEAST_WEIGHT = 0.05
_SIGN = re.compile(r"[a-z]|\d+|\d{2,}[a-z]|\d[abc]")


@dataclass(slots=True, frozen=True)
class Features:
    text: str
    """The element without reference signs and the names of parents."""
    words: dict[str, float]
    """Each folded word outside the Markush group, with its weight."""
    alternatives: list[dict[str, float]]
    """The words of each alternative, of which a passage needs only one."""
    quantities: list[Quantity]
    is_formal: bool
    """It has only words of drafting, as "A device comprising" has, so it limits nothing."""

    def readings(self) -> list[dict[str, float]]:
        """Each set of words that would disclose it."""
        return [self.words | alternative for alternative in self.alternatives or [{}]]

    def all_words(self) -> dict[str, float]:
        return self.words | {word: weight for words in self.alternatives for word, weight in words.items()}


def features(element: str) -> Features:
    text = wording(element)
    quantities = find_quantities(text)
    prose = list(text)
    for quantity in quantities:
        prose[quantity.start : quantity.end] = " " * (quantity.end - quantity.start)
    around, alternatives = markush("".join(prose))
    function_words = _function_words(text)
    ignored = function_words | _drafting_words()
    choices = [words for alternative in alternatives if (words := _weighed(alternative, ignored))]
    if (words := _weighed(around, ignored)) or choices or quantities:
        return Features(text, words, choices, quantities, is_formal=False)
    return Features(text, _weighed(around, function_words), [], [], is_formal=True)


def telling_words(text: str) -> Counter[str]:
    """How often the text has each word that says something of the invention."""
    return Counter(_kept(text, _function_words(text) | _drafting_words()))


def _weighed(text: str, ignored: frozenset[str]) -> dict[str, float]:
    return {word: word_weight(word) for word in _kept(text, ignored)}


def word_weight(word: str) -> float:
    """From 0 to 1, by the square of the weight that the encoder learnt for it. A word that it lacks weighs most."""
    encoder = static_encoder()
    if (token := encoder.vocabulary.tokenizer.token_to_id(word)) is None:
        return 1.0
    length = float(np.linalg.norm(encoder.table[encoder.vocabulary.rows[token]]))
    return min(1.0, max(_LEAST_WEIGHT, (length / _rare_length()) ** 2))


@cache
def _rare_length() -> float:
    """Most of a vocabulary is rare words, so this is the length of a rare word's vector."""
    return float(np.median(np.linalg.norm(static_encoder().table, axis=1)))


def _kept(text: str, ignored: frozenset[str]) -> Iterator[str]:
    for word in Words(text).folded:
        # "12a" is a reference sign without its brackets, and "n" a variable; but "5g", "3d" and "802.11" are words.
        if word not in ignored and not _SIGN.fullmatch(word):
            yield word


def _function_words(text: str) -> frozenset[str]:
    """German and French function words count only in such text: `die`, `war` and `car` are English nouns."""
    lists, words = _word_lists(), set(Words(text).folded)
    return lists[max(lists, key=lambda language: len(words & lists[language]))]


@cache
def _drafting_words() -> frozenset[str]:
    stock = (words for kind, words in _classes("stock-words.txt") if kind in _DRAFTING_CLASSES)
    return frozenset().union(*stock, *(words for _, words in _classes("claim-words.txt")))


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    lists: dict[str, set[str]] = {"english": set(), "german": set(), "french": set()}
    for kind, words in _classes("function-words.txt"):
        lists.get(kind.partition("_")[0], lists["english"]).update(words)
    return {language: frozenset(words | lists["english"]) for language, words in lists.items()}


def _classes(name: str) -> Iterator[tuple[str, list[str]]]:
    for _, line in data_lines(name):
        kind, _, words = fold_text(line).partition(":")
        yield kind, words.split()
