"""The one rule that cuts text into words, for the index, for queries and for evidence.

A word is a run of letters and digits. A point or comma between two digits belongs to it (`802.11ac`, `1,2`), and in
scripts that put no space between words each character is a word. The index holds these words, so any change here
needs a new index format.
"""

import re
import unicodedata
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.tokens import Indices

STOP_WORDS = frozenset(
    "a an and are as at be by for if in into is it no not of on or such that the their then there these they this "  # noqa: SIM905
    "to was will".split()
)
"""What ADJ and NEAR do not count in USPTO Patent Public Search. They are indexed like any other word."""

LONGEST_WORD = 2000
"""A longer run, such as a gene sequence, is cut into words of this length: the engine refuses terms of 32 kB."""

_UNSPACED_SCRIPTS = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "HANGUL", "HALFWIDTH", "THAI", "LAO", "KHMER")
_INVISIBLE = "\u00ad\u200c\u200d\u2060"  # the soft hyphen and the joiners
_ACCENTS = re.compile(f"[\u0300-\u036f{_INVISIBLE}]")
_WITHOUT_DECOMPOSITION = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_SPACE = ord(" ")
_ASCII = bytes(range(128))


# The kinds of character. They are plain numbers, which NumPy compares several times as fast as an enumeration's.
_SEPARATOR, _LOWER, _DIGIT = 0, 1, 2
_FOLDED = 3
"""Part of a word, and changed by folding or not ASCII."""
_ALONE = 4
"""A word by itself."""


@cache
def _kind(code: int) -> int:
    character = chr(code)
    category, decomposition = unicodedata.category(character), unicodedata.decomposition(character)
    if character.isascii() and character.isalnum():
        return _DIGIT if character.isdigit() else _LOWER if character.islower() else _FOLDED
    if category == "So" and decomposition.startswith(("<compat>", "<square>")):  # ℃ and ㎜, but not ™
        return _ALONE
    if category[0] not in "LMN" and character not in _INVISIBLE:
        return _SEPARATOR
    alone = decomposition.startswith("<fraction>") or unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS)
    return _ALONE if alone else _FOLDED


@cache
def _byte_kinds() -> bytes:
    return bytes(map(_kind, range(256)))


def without_accents(text: str) -> str:
    """Also spells out ligatures, subscripts and full-width forms."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def fold_text(text: str) -> str:
    """Text that holds the folded form of each of its words."""
    if text.isascii():
        return text.lower()
    folded = without_accents(text).casefold()
    for letter, plain in _WITHOUT_DECOMPOSITION.items():
        folded = folded.replace(chr(letter), plain)
    return folded


_folded_letter = cache(fold_text)


@lru_cache(maxsize=4096)
def _foldings(beyond_ascii: bytes) -> list[tuple[bytes, bytes]]:
    letters = (one for one in set(beyond_ascii.decode()) if _kind(ord(one)) != _SEPARATOR)
    return [(one.encode(), folded.encode()) for one in letters if (folded := _folded_letter(one)) != one]


def fold_utf8(text: bytes) -> bytes:
    """As `fold_text`, and several times as quick on text that is mostly ASCII."""
    for letter, folded in () if text.isascii() else _foldings(text.translate(None, _ASCII)):
        text = text.replace(letter, folded)
    return text.lower()


def _as_word(text: str) -> str:
    """Decomposing can bring in spaces and signs (℃, ㎏), or leave nothing of a stray accent."""
    return text if text.isalnum() else re.sub(r"[\s!-+\-/:-@\[-`{-~°]", "", text) or "·"


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> tuple[str, str | None]:
    """A word in lower case and without accents; and, if it has capitals, the same with them kept."""
    cased = _as_word(without_accents(word))
    return _as_word(fold_text(word)), cased if cased != cased.lower() else None


def _kinds(codes: NDArray[np.uint32]) -> NDArray[np.uint8]:
    kinds = np.frombuffer(bytearray(codes.astype(np.uint8).tobytes().translate(_byte_kinds())), np.uint8)
    if len(others := (codes > 255).nonzero()[0]):
        kinds[others] = [_kind(code) for code in codes[others].tolist()]
    points = ((codes | 2) == ord(".")).nonzero()[0]  # a comma differs from a point in that bit alone
    kinds[points[(kinds[points - 1] == _DIGIT) & (kinds[points + 1] == _DIGIT)]] = _DIGIT
    return kinds


def _bounds(kinds: NDArray[np.uint8]) -> tuple[Indices, Indices]:
    """Where words start and end in a text that begins and ends with a separator."""
    inside, alone = kinds != _SEPARATOR, kinds == _ALONE
    edges = (inside[1:] != inside[:-1]) | alone[1:] | alone[:-1]
    starts, ends = (edges & inside[1:]).nonzero()[0], (edges & inside[:-1]).nonzero()[0]
    for start, end in zip(starts[long := ends - starts > LONGEST_WORD], ends[long], strict=True):
        cuts = np.arange(start + LONGEST_WORD, end, LONGEST_WORD)
        starts, ends = np.union1d(starts, cuts), np.union1d(ends, cuts)
    return starts, ends


class Words:
    """The words of a text: parallel `starts`, `ends` and `folded`, and by word number those that are `cased`."""

    def __init__(self, text: str) -> None:
        codes = np.frombuffer(f" {text} ".encode("utf-32-le", "surrogatepass"), np.uint32)
        kinds = _kinds(codes)
        self.starts, self.ends = _bounds(kinds)
        blanked = np.maximum(codes * (kinds != _SEPARATOR), _SPACE)
        if len(touching := self.starts[1:][self.starts[1:] == self.ends[:-1]]):
            blanked = np.insert(blanked, touching + 1, _SPACE)
        self.folded: list[str] = blanked.tobytes().decode("utf-32-le").split()
        self.cased: dict[int, str] = {}
        unusual = self.starts.searchsorted((kinds >= _FOLDED).nonzero()[0]) - 1
        for number in dict.fromkeys(unusual.tolist()):
            self.folded[number], cased = fold(self.folded[number])
            if cased:
                self.cased[number] = cased
