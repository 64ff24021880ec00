"""Finds the acronyms that a text defines: `time-of-flight (TOF)`."""

import re
from dataclasses import dataclass

import numpy as np

from priorlight.enrich.terms.words import ANY_ENGLISH, ANY_FRENCH, ANY_GERMAN, Words, after, before

_ACRONYM = re.compile(r"(?=.*[A-Z].*[A-Z])[A-Za-z]{2,8}")  # RF, LiDAR, CPUs
_LONG_FORM = re.compile(r"[\w /-]+")
_INITIAL = re.compile(r"\b\w")


@dataclass(frozen=True, slots=True)
class Definition:
    acronym: str
    """In lower case and singular."""
    long_form: str
    first: int
    """The long form's first token."""
    last: int


def definitions(string: str, words: Words) -> list[Definition]:
    """The first definition of each acronym."""
    tokens = words.tokens
    bracketed = before(words.spelt("(")) & after(words.spelt(")")) & words.has_capital
    function = words.of(ANY_ENGLISH | ANY_GERMAN | ANY_FRENCH) & ~words.in_compound
    found: dict[str, Definition] = {}
    for place in np.flatnonzero(bracketed & before(~words.is_symbol & ~words.is_number, 2)).tolist():
        spelt = string[tokens.starts[place] : tokens.ends[place]]
        acronym = spelt.removesuffix("s").lower()
        if acronym in found or not _ACRONYM.fullmatch(spelt):
            continue
        if (definition := _define(string, words, acronym, last=place - 2)) and not function[definition.first]:
            found[acronym] = definition
    return list(found.values())


def _define(string: str, words: Words, acronym: str, last: int) -> Definition | None:
    """The shortest run of words that opens with the acronym's first letter and holds the others in order.

    That is Schwartz and Hearst's rule, but a run that has all the letters as initials comes first.
    """
    starts, end = words.tokens.starts, words.tokens.ends[last]
    firsts = range(last, max(last - 2 * len(acronym) - 1, -1), -1)
    runs = {first: string[starts[first] : end] for first in firsts if string[starts[first]].lower() == acronym[0]}
    runs = {first: run for first, run in runs.items() if len(run) > 2 * len(acronym) and _LONG_FORM.fullmatch(run)}
    for letters_of in (_INITIAL.findall, list):
        for first, run in runs.items():
            letters = iter(letters_of(run.lower()))
            if all(letter in letters for letter in acronym):
                return Definition(acronym, run, first, last)
    return None
