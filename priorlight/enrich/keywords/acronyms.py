"""Finds the acronyms that a text defines: `time-of-flight (TOF)`."""

import re
from dataclasses import dataclass

import numpy as np

from priorlight.enrich.terms.words import Words, after, before
from priorlight.enrich.text import SEPARATOR
from priorlight.enrich.tokens import Shape

_ACRONYM = re.compile(r"(?=.*[A-Z].*[A-Z])[A-Za-z]{2,8}")  # RF, LiDAR, CPUs
_NO_LONG_FORM = re.compile(rf"[^\w\s/-]|{SEPARATOR}")


@dataclass(frozen=True, slots=True)
class Definition:
    acronym: str
    long_form: str
    first: int
    """The long form's first token."""
    last: int


def definitions(string: str, words: Words) -> list[Definition]:
    """The first definition of each acronym."""
    tokens = words.tokens
    bracketed = before(words.spelt("(")) & after(words.spelt(")")) & (tokens.shapes & int(Shape.UPPER) != 0)
    found: dict[str, Definition] = {}
    for place in np.flatnonzero(bracketed & before(~words.is_symbol, 2)).tolist():
        spelt = string[tokens.starts[place] : tokens.ends[place]]
        acronym = spelt.removesuffix("s")
        if (
            acronym not in found
            and _ACRONYM.fullmatch(spelt)
            and (definition := _define(string, words, acronym, place - 2))
        ):
            found[acronym] = definition
    return list(found.values())


def _define(string: str, words: Words, acronym: str, last: int) -> Definition | None:
    """The shortest run of words that holds the acronym's letters in order, and opens with its first.

    The rule is that of Schwartz and Hearst (2003), except that a run with all letters as initials is preferred.
    """
    starts, end = words.tokens.starts, words.tokens.ends[last]
    runs = [(first, string[starts[first] : end]) for first in range(last, max(last - 2 * len(acronym) - 1, -1), -1)]
    for initials in (True, False):
        for first, run in runs:
            if _NO_LONG_FORM.search(run):
                break
            if len(run) > 2 * len(acronym) and _spells(run.lower(), acronym.lower(), initials):
                return Definition(acronym, run, first, last)
    return None


def _spells(run: str, acronym: str, initials: bool) -> bool:
    letters = iter([word[0] for word in re.findall(r"\w+", run)] if initials else run)
    return run[0] == acronym[0] and all(letter in letters for letter in acronym)
