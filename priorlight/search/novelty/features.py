"""What an element asks of a passage: its telling words, its Markush alternatives and its values."""

from dataclasses import dataclass
from functools import cache

from priorlight.enrich.claims.elements import markush, wording
from priorlight.enrich.keywords.rarity import word_rarity
from priorlight.enrich.quantities import find_quantities
from priorlight.enrich.resources import data_lines
from priorlight.enrich.terms.words import WORD_LISTS
from priorlight.patent import Quantity
from priorlight.query.words import Words, fold_text

_TELLING_CLASSES = ("generic",)  # `surface` and `edge` make no keyword, but they do limit a claim
_FOREIGN = ("german", "french")
_LEAST_WEIGHT = 0.1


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


def _weighed(text: str, ignored: frozenset[str]) -> dict[str, float]:
    # A word that starts with a digit is mostly a reference sign without its brackets: "lid 12a".
    telling = (word for word in Words(text).folded if word not in ignored and not word[0].isdigit())
    return {word: _LEAST_WEIGHT + word_rarity(word) for word in telling if len(word) > 1 or not word.isascii()}


def _function_words(text: str) -> frozenset[str]:
    """German and French function words count only in such text: `die`, `war` and `car` are English nouns."""
    lists, words = _word_lists(), set(Words(text).folded)
    return lists[max(lists, key=lambda language: len(words & lists[language]))]


@cache
def _drafting_words() -> frozenset[str]:
    return frozenset(word for _, line in data_lines("claim-words.txt") for word in fold_text(line).split())


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    lists: dict[str, set[str]] = {"english": set(), **{language: set() for language in _FOREIGN}}
    for _, line in (entry for name in WORD_LISTS for entry in data_lines(name)):
        kind, _, words = fold_text(line).partition(":")
        if kind not in _TELLING_CLASSES:
            lists.get(kind.partition("_")[0], lists["english"]).update(words.split())
    return {language: frozenset(words | lists["english"]) for language, words in lists.items()}
