"""The other forms of a word: singular and plural, British and American, and the user's synonyms."""

from collections.abc import Callable
from functools import lru_cache

from priorlight.enrich.resources import data_files, data_lines
from priorlight.enrich.wordforms import PLURALS, SPELLINGS, irregular_groups, is_plural, singular, spelling_pairs
from priorlight.errors import InputError
from priorlight.query.words import STOP_WORDS, Words, fold_text

_SIBILANTS = ("s", "x", "z", "ch", "sh")
_LATIN_ENDINGS = (("sis", "ses"), ("ix", "ices"), ("o", "oes"), ("man", "men"), ("ie", "ies"))


def _reloading[T](name: str, read: Callable[[], T]) -> Callable[[], T]:
    """Reads a data file again when it changes, so that an edit needs no restart."""

    @lru_cache(maxsize=1)
    def read_once(_versions: object) -> T:
        return read()

    return lambda: read_once(
        tuple((path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in data_files(name))
    )


def _read_plurals() -> dict[str, list[str]]:
    forms: dict[str, list[str]] = {}
    for group in (list(map(fold_text, listed)) for listed in irregular_groups()):
        for word in group:
            forms.setdefault(word, []).extend(other for other in group if other != word)
    return forms


def _read_spellings() -> list[tuple[str, str]]:
    pairs = [(fold_text(british), fold_text(american)) for british, american in spelling_pairs()]
    return [either for pair in pairs for either in (pair, pair[::-1])]


def _read_synonyms() -> dict[str, list[str]]:
    synonyms: dict[str, list[str]] = {}
    for place, line in data_lines("synonyms.txt"):
        sides = [[entry.strip() for entry in side.split(",")] for side in line.split("=>")]
        entries = [entry for side in sides for entry in side]
        if len(sides) > 2 or len(entries) < 2 or not all(Words(entry).folded for entry in entries):
            raise InputError(f'{place}: write "car, automobile", or for one direction "metal => iron, copper".')
        for entry in sides[0]:
            synonyms.setdefault("".join(Words(entry).folded), []).extend(sides[-1])
    return synonyms


irregular_plurals = _reloading(PLURALS, _read_plurals)
spellings = _reloading(SPELLINGS, _read_spellings)
synonyms = _reloading("synonyms.txt", _read_synonyms)
"""By a term's words run together."""


def _regular(word: str) -> list[str]:
    """The likeliest form first."""
    if is_plural(word):
        without_es = [word[:-2]] if word.endswith("es") and word[:-2].endswith(_SIBILANTS) else []
        return [singular(word), word[:-1], *without_es, *([] if word.endswith("es") else [word + "es"])]
    if word.endswith("sis"):
        return [word[:-2] + "es"]
    if word.endswith("y") and word[-2] not in "aeiou":
        return [word[:-1] + "ies", word + "s"]
    if word.endswith("us"):  # CPUs, but viruses
        return [word[:-1]] if len(word) <= 4 else [word + "es", word[:-1]]
    return [word + "es" if word.endswith(_SIBILANTS) else word + "s"]


def other_numbers(word: str, irregular: dict[str, list[str]]) -> tuple[list[str], list[str]]:
    """A word's plural or singular: the forms that are sure, and those that are guesses."""
    if word in irregular:
        return irregular[word], []
    if len(word) < 2 or word in STOP_WORDS or not (word[-2:].isascii() and word[-2:].isalpha()):
        return [], []
    forms = _regular(word) + [
        word.removesuffix(ending) + other
        for pair in _LATIN_ENDINGS
        for ending, other in (pair, pair[::-1])
        if word.endswith(ending) and len(word) > len(ending) + 2
    ]
    # A listed word has only its listed forms: "gas" is not the plural of "Ga".
    forms = [form for form in forms if form not in irregular and form not in STOP_WORDS]
    return forms[:1], forms[1:]


def other_spellings(word: str, pairs: list[tuple[str, str]]) -> tuple[list[str], list[str]]:
    """A whole word's other spelling is sure. One that changes only a part is a guess: `entire` has no `tyre`."""
    guesses = [word]
    for part, other in pairs:
        if part.startswith("-"):  # an ending, after at least three letters
            guesses += [one[:3] + one[3:].replace(part[1:], other[1:]) for one in guesses if part[1:] in one[3:]]
        elif part in word and not (part in other and other in word):
            guesses += [one.replace(part, other) for one in guesses]
        del guesses[16:]
    return [other for part, other in pairs if part == word], guesses[1:]
