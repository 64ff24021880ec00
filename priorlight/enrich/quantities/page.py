"""One text in the three forms that the patterns read. An offset is the same in each."""

import re
from functools import cached_property

LETTER = r"[^\W\d_²³¹⁰-⁹₀-₉¼-¾⅐-⅞]"

CELL_WALL = "|"
"""Stands for the tabs and line ends of a table, so that no phrase runs from one cell into the next."""

# U+2212 stays, as the one dash that is surely a minus sign. İ is the one letter whose lower case is longer.
_LOOK_ALIKES = dict(
    zip("‐‑‒–—―－\u03bc\u2126\u212b\u212aº˚∘◦⁄∕∼～〜˜⋅∙＜＞：İ", "-------µΩÅK°°°°//~~~~··<>:I", strict=True)
)
_LOOK_ALIKE = re.compile(f"[{''.join(_LOOK_ALIKES)}]")
_SPACE_IN_NUMBER = re.compile(r"(?<=\d) (?=\d{3}(?!\d))")
_DECIMAL_COMMA_LANGUAGES = frozenset({"de", "fr"})


def plain(text: str) -> str:
    """The text with one spelling for each sign that has several."""
    return text if text.isascii() else _LOOK_ALIKE.sub(lambda sign: _LOOK_ALIKES[sign[0]], text)


class Page:
    """`text` keeps its case, for units. `lower` is for words, and `backward` for the words before a place."""

    def __init__(self, text: str, language: str | None = None) -> None:
        self.language = language
        self.decimal_comma = language in _DECIMAL_COMMA_LANGUAGES
        self.text = _SPACE_IN_NUMBER.sub("\u202f", plain(text)) if self.decimal_comma else plain(text)
        self.lower = self.text.lower()

    @cached_property
    def backward(self) -> str:
        return self.lower[::-1]

    def before(self, pattern: re.Pattern[str], end: int, start: int = 0) -> re.Match[str] | None:
        """Matches a pattern that is written backward, from `end` towards `start`."""
        size = len(self.lower)
        return pattern.match(self.backward, size - end, size - start)

    def written(self, backward: re.Match[str], group: str) -> str:
        """What a group of a backward match covers, as it was written."""
        start, end = backward.span(group)
        return self.text[len(self.text) - end : len(self.text) - start]
