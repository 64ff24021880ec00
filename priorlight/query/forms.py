"""Turns a typed word or phrase into the forms that are searched."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, product

from priorlight.query import patterns, variants
from priorlight.query.lexer import Token
from priorlight.query.mistakes import mistake, too_large
from priorlight.query.tree import Phrase, Text
from priorlight.query.words import STOP_WORDS, Words, fold

LONGEST_PHRASE = 100
_LONGEST_VARIED = 4
"""A term of more words, such as a chemical name, is searched only as typed and run together."""
_LONGEST_SPLIT = 40
_FALSE_BREAKS = 2

_EDITS = re.compile(r"~(\d*)$")
_SCRIPT_MARK = re.compile(r"\.su[bp]\.")  # Al.sub.2O.sub.3, as Patent Public Search writes it
_SIGNS = re.compile(r"[+#%&°<>=±!]")
_WITHOUT_UNIT = re.compile(r"[\d.]+[-–][\d.]+")  # 10-20
_LETTERS_OR_DIGITS = re.compile(r"[\d.,]+|[^\d.,]+")
_LIKE_A_VALUE = re.compile(r"\d{1,3}[a-z]+")  # 5G, which is not 5 g
_LEADING_PARTICLES = frozenset({"in", "on", "e", "x"})  # in-line and x-ray; but an anode is not "a node"
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def _pattern(typed: str, cased: bool) -> str:
    def spelt(letters: re.Match[str]) -> str:
        folded, with_capitals = fold(letters[0])
        return (cased and with_capitals) or folded

    wildcards = patterns.TYPED_WILDCARD.sub(lambda sign: patterns.from_typed(sign[0]), typed)
    return re.sub(r"[^*?$]+", spelt, wildcards)


def _phrase(text: str, position: int, cased: bool = False) -> Phrase:
    """The words of typed text. Each wildcard stands in as digits, so that the one rule for words holds."""
    text = _SCRIPT_MARK.sub("", text)
    words = Words(patterns.TYPED_WILDCARD.sub(lambda sign: "0" * len(sign[0]), text))
    typed = [_pattern(text[start:end], cased) for start, end in zip(words.starts, words.ends, strict=True)]
    phrase = tuple(" ".join(typed).removeprefix("* ").removesuffix(" *").split())
    if not any(patterns.longest_literal(word) for word in phrase):
        raise mistake(position, f'"{text}" has no letter or digit', "Signs are not searched. Remove it.")
    if "*" in phrase:
        raise mistake(position, "A wildcard cannot stand for a whole word", "For one word between, write a ADJ2 b.")
    if len(phrase) > LONGEST_PHRASE:
        raise too_large(position, f"The phrase has more than {LONGEST_PHRASE} words", "Search for a part of it.")
    return phrase


def _can_join(left: str, right: str) -> bool:
    letters = left[-1] + right[0]
    return not letters.isdigit() and len(Words(patterns.WILDCARDS.sub("0", letters)).folded) == 1


def _joinings(phrase: Phrase) -> Iterator[Phrase]:
    """`non-volatile` as two words and as one."""
    gaps = [(" ", "") if _can_join(left, right) else (" ",) for left, right in pairwise(phrase)]
    choices = product(*gaps) if len(phrase) <= _LONGEST_VARIED else ([gap[end] for gap in gaps] for end in (0, -1))
    for chosen in choices:
        yield tuple("".join(word + gap for word, gap in zip(phrase, (*chosen, ""), strict=True)).split())


def _can_split(head: str, tail: str) -> bool:
    if patterns.is_truncated(head) or not (head[-1] + tail[0]).isalnum() or (head[-1] + tail[0]).isdigit():
        return False
    if patterns.is_truncated(tail):  # A short stem of a second word would match thousands.
        stem = patterns.WILDCARDS.split(tail)[0]
        return (
            len(head) > 1 and len(stem) >= 3 and len(head + stem) >= 6 and head not in STOP_WORDS - _LEADING_PARTICLES
        )
    if head[-1].isdigit() or tail[0].isdigit():
        return True
    halves = {half for half in (head, tail) if len(half) == 1 or half in STOP_WORDS}
    return len(tail) > 1 and halves <= _LEADING_PARTICLES


def _splits(word: str) -> Iterator[Phrase]:
    """`nonvolatile` as two words, and `al2o3` as four."""
    if len(word) > _LONGEST_SPLIT or _LIKE_A_VALUE.fullmatch(word):
        return
    yield from ((word[:cut], word[cut:]) for cut in range(1, len(word)) if _can_split(word[:cut], word[cut:]))
    if len(runs := _LETTERS_OR_DIGITS.findall(word)) > 2 and not patterns.is_truncated(word):
        yield tuple(runs)


class Speller:
    """Holds the word lists for the length of one query."""

    def __init__(self) -> None:
        self._irregular = variants.irregular_plurals()
        self._spellings = variants.spellings()
        self._synonyms = variants.synonyms()

    def _numbers(self, forms: dict[Phrase, bool]) -> Iterator[tuple[Phrase, bool]]:
        for (*rest, last), sure in forms.items():
            likely, guesses = ([], []) if patterns.is_truncated(last) else variants.other_numbers(last, self._irregular)
            yield from (((*rest, word), sure and word in likely) for word in (*likely, *guesses))

    def _respelt(self, forms: dict[Phrase, bool]) -> Iterator[tuple[Phrase, bool]]:
        for form, sure in forms.items():
            for place, word in enumerate(form if len(form) <= _LONGEST_VARIED else ()):
                if not patterns.is_truncated(word):
                    likely, guesses = variants.other_spellings(word, self._spellings)
                    for other in (*likely, *guesses):
                        yield (*form[:place], *other.split("-"), *form[place + 1 :]), sure and other in likely

    def _varied(self, phrases: Iterable[Phrase]) -> dict[Phrase, bool]:
        """Each form, and whether it is sure."""
        forms = {joined: len(phrase) <= 2 or joined == phrase for phrase in phrases for joined in _joinings(phrase)}
        for step in (self._respelt, self._numbers):
            for form, sure in list(step(forms)):
                forms[form] = sure or forms.get(form, False)
        return {split: False for form in forms if len(form) == 1 for split in _splits(form[0])} | forms

    def expanded(self, text: Text) -> Text:
        typed = [text.forms[0], _phrase(text.typed.translate(_UMLAUTS), text.position)]
        forms = self._varied(typed)
        synonyms = [entry for form in forms if forms[form] for entry in self._synonyms.get("".join(form), ())]
        if synonyms:
            forms = self._varied(typed + [_phrase(entry, text.position) for entry in synonyms])
        sure = dict.fromkeys((text.forms[0], *(form for form in forms if forms[form])))
        return replace(text, forms=tuple(sure), guesses=tuple(form for form in forms if form not in sure))

    def with_plural(self, text: Text) -> Text:
        """A quoted phrase that also finds the other number of its last word."""
        others = [form for form, sure in self._numbers({text.forms[0]: True}) if sure]
        return replace(text, forms=(*text.forms, *others))


def read_text(term: Token, fields: tuple[str, ...], cased: bool, warnings: list[str]) -> Text:
    """The term in its one form, as typed."""
    typed, position, edits = term.text, term.position, 0
    if not term.quoted:
        if re.match(r"-[^\W\d]", typed):
            raise mistake(position, f'"{typed}" starts with a minus', f"Did you mean NOT {typed[1:]}, or *{typed[1:]}?")
        if re.match(r"[<>≤≥=]|\[.* TO ", typed):
            raise mistake(position, f'The range "{typed}" has no unit', "Add one, as in >=5 MPa, or name a date field.")
        if fuzzy := _EDITS.search(typed):
            typed, edits = typed[: fuzzy.start()], {"": 1, "1": 1, "2": 2}.get(fuzzy[1], -1)
    phrase = _phrase(typed, position, cased)
    if edits < 0 or (edits and (cased or len(phrase) > 1 or patterns.is_truncated(phrase[0]))):
        raise mistake(position, f'"{term.text}" cannot be searched', "Put ~1 or ~2 after one word with no wildcard.")
    if cased and any(patterns.is_truncated(word) and word == word.lower() for word in phrase):
        raise mistake(position, "In case(), a truncated word needs a capital", "Write out its endings instead.")
    if not term.quoted and _WITHOUT_UNIT.fullmatch(typed):
        warnings.append(f'"{typed}" has no unit, so it was searched as words.')
    if _SIGNS.search(typed):
        warnings.append(f'Signs are not indexed, so "{typed}" was searched as "{patterns.as_typed(" ".join(phrase))}".')
    breaks = min(len(phrase) - 1, _FALSE_BREAKS + len(re.findall(r"[.!。]", typed))) if term.quoted else 0
    return Text(position, typed, fields, (phrase,), edits=edits, quoted=term.quoted, cased=cased, breaks=breaks)
