"""Plurals and British spellings, for queries and keywords alike."""

from collections.abc import Iterator

from priorlight.enrich.resources import data_lines
from priorlight.errors import InputError

PLURALS = "plurals.txt"
SPELLINGS = "spellings.txt"

_NOT_PLURAL = ("ss", "us", "sis", "itis")


def is_plural(word: str) -> bool:
    return word.endswith("s") and len(word) > 2 and not word.endswith(_NOT_PLURAL)


def singular(word: str) -> str:
    """The likeliest singular of a lower-case word, by the regular rules of English."""
    if not is_plural(word):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def irregular_groups() -> Iterator[list[str]]:
    """The forms of each word that the regular rules get wrong, with the singular first."""
    for _, line in data_lines(PLURALS):
        yield from filter(None, map(str.split, line.lower().split(",")))


def spelling_pairs() -> Iterator[tuple[str, str]]:
    """Parts of words, British then American. One that starts with a hyphen stands after three letters or more."""
    for place, line in data_lines(SPELLINGS):
        for pair in map(str.split, line.lower().split(",")):
            if len(pair) != 2:
                raise InputError(f"{place}: each entry is two spellings, such as: colour color")
            yield pair[0], pair[1]
