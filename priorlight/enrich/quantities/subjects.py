"""Says what each quantity is of: a property (`thickness`) or a constituent (`Mg`)."""

import re
from bisect import bisect_right
from itertools import pairwise

from priorlight.enrich.quantities.page import CELL_WALL, Page
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.enrich.wordforms import singular
from priorlight.patent import Quantity

_WORD_PART = "|".join(
    [
        r"\w++",
        r"[-/'′+](?=[\w(])",  # L-glutamine
        r"(?<=\d),(?=\d)",  # 1,3-butanediol
        r"(?<=[\w)-])\([\w,-]{1,30}\)",  # Pd(OH)2
        r"(?<=\b\w)\.(?=\w)",  # m.p
    ]
)
_TOKEN = re.compile(rf"\w++(?= )|\w(?:{_WORD_PART})*+|\S")
_PHRASE_AFTER = re.compile(r"-?([^,;)|]{0,60}+(?:(?:(?<=\d),(?=\d)|\)(?=[\w-]))[^,;)|]{0,40}+){0,3})")
_SYSTEMATIC_NAME = re.compile(r"\S*[)\]:]\S*[a-z]{3}")  # (bromomethyl)benzene, hexane:ether
_REACH, _REACH_BESIDE = 180, 40
_LONGEST_NAME = 5
_MODIFIERS = 2


def describe(vocabulary: Vocabulary, page: Page, quantities: list[Quantity], sentences: list[int]) -> None:
    """Sets each `of` that is not set yet."""
    reader = _Reader(vocabulary, page)
    latest: dict[str, Quantity] = {}
    listed: list[tuple[Quantity, Quantity]] = []
    for quantity in quantities:
        sentence = bisect_right(sentences, quantity.start)
        floor = max(sentences[sentence - 1] if sentence else 0, quantity.start - _REACH)
        alike = latest.get(quantity.unit)
        latest[quantity.unit] = quantity
        if alike and alike.end >= floor:  # the words before that one are its own
            floor = min(alike.end, quantity.start)
            if vocabulary.wording.link(page.lower[floor : quantity.start].lstrip(".")):
                quantity.of = quantity.of or reader.after(quantity) or alike.of
                listed.append((alike, quantity))
                continue
        quantity.of = quantity.of or reader.subject(quantity, floor)
    for earlier, later in reversed(listed):  # 1 to 5%, preferably 2% of Mg
        earlier.of = earlier.of or later.of
    for earlier, later in pairwise(quantities):  # NaCl (5 g, 86 mmol)
        together = earlier.unit != later.unit and later.start - earlier.end == 2 and page.text[earlier.end] in ", "
        if together and reader.is_amount(earlier) and reader.is_amount(later):
            later.of, earlier.of = later.of or earlier.of, earlier.of or later.of


class _Reader:
    def __init__(self, vocabulary: Vocabulary, page: Page) -> None:
        self._text, self._catalogue = page.text, vocabulary.catalogue
        self._words, self._symbols = vocabulary.wording.words, vocabulary.synonyms.symbols
        self._stop = self._words["stop"]
        self._taken = 0
        """The end of the last name that followed its amount, which the next amount cannot be of."""

    def is_amount(self, quantity: Quantity) -> bool:
        measured = self._catalogue.properties.get(quantity.unit)
        return measured is not None and measured.name in self._words["measured out"]

    def subject(self, quantity: Quantity, floor: int) -> str | None:
        text, start = self._text, quantity.start
        walls = text.rfind(";", floor, start), text.rfind(CELL_WALL, floor, start)
        floor = max(floor, max(walls) + 1, min(self._taken, start))
        if not self.is_amount(quantity):
            return self.after(quantity) or self._before(quantity, _TOKEN.findall(text, floor, start))
        # Most amounts are named beside them, so the rest of the sentence is split only when they are not.
        near = max(floor, text.rfind(" ", floor, max(floor, start - _REACH_BESIDE)))
        tokens: list[str] = _TOKEN.findall(text, near, start)
        last = tokens[-1] if tokens else ""
        if last in {":", "="} and (name := self._name_ending(tokens, len(tokens) - 1)):  # C: 0.1%
            return self._before(quantity, tokens) if self._words["amount"].intersection(name.lower().split()) else name
        if last in self._symbols and last.lower() not in self._stop:  # Mg 0.2% Si 7%
            return last
        if last == "(" and (
            systematic := _SYSTEMATIC_NAME.fullmatch(text[floor : start - 1].rstrip().rpartition(" ")[2])
        ):
            return self.after(quantity) or systematic[0]
        if name := self.after(quantity):
            return name
        if last == "(" and (name := self._name_ending(tokens, len(tokens) - 1)):  # NaCl (5 g)
            return name
        tokens = _TOKEN.findall(text, floor, start)
        return self._before(quantity, tokens) or self._listed_before(quantity, tokens)

    def after(self, quantity: Quantity) -> str | None:
        """`10 nm thick`, `5 mm in diameter`, `90% sequence identity`, `5 g of NaCl`."""
        phrase = _PHRASE_AFTER.match(self._text, quantity.end)
        if not phrase or not (tokens := _TOKEN.findall(phrase[1])):
            return None
        first, amount = tokens[0].lower(), self.is_amount(quantity)
        if first in self._words["adjective"] and (not amount or first not in {"high", "long", "wide"}):
            return str(tokens[0])
        in_property = tokens[0] == "in"
        start = int(in_property or (first in self._words["of"] and (amount or quantity.unit == "second")))
        if not (name := self._name_starting(tokens, start)):
            return None
        nouns = self._catalogue.nouns.get(quantity.unit, ())
        for count, word in enumerate(name[: _MODIFIERS + 1], 1):
            if singular(word.lower()) in nouns:
                return " ".join(name[:count])
        end = phrase.start(1) + phrase[1].find(name[-1]) + len(name[-1])
        if not amount or in_property or self._text.startswith(":", end):
            return None
        self._taken = end
        return " ".join(name)

    def _before(self, quantity: Quantity, tokens: list[str]) -> str | None:
        """The nearest noun that can have this unit, with the words that narrow it, or the nearest `amount of`."""
        nouns = self._catalogue.nouns.get(quantity.unit, ())
        amounts = self._words["amount"] if self.is_amount(quantity) else ()
        following = ""
        for index in reversed(range(len(tokens))):
            word = tokens[index].lower()
            if word in amounts:
                return self._constituent(tokens, index)
            end = index + 2 if following == "point" and f"{word} point" in nouns else index + 1
            if end > index + 1 or word in nouns or (word[-1] == "s" and singular(word) in nouns):
                narrowed = index and not tokens[index - 1].isdigit() and self._name_ending(tokens, index, _MODIFIERS)
                return " ".join([narrowed, *tokens[index:end]] if narrowed else tokens[index:end])
            following = word
        return None

    def _constituent(self, tokens: list[str], index: int) -> str | None:
        """Around the word at `index`: `the amount of Mg`, `the Mg content`, `Mg in an amount`, `Mg is present`."""
        linked = index + 1 < len(tokens) and tokens[index + 1] in self._words["of"]
        if linked and (name := self._name_starting(tokens, index + 2)):
            return " ".join(name)
        idle = self._words["overall"]
        while index and ((word := tokens[index - 1].lower()) in self._stop or word in idle or word == ","):
            if index > 1 and tokens[index - 1] in self._symbols:  # In is indium, unless it starts the sentence
                break
            index -= 1
        if index and tokens[index - 1] == ")" and "(" in tokens[:index]:  # magnesium (Mg) in an amount of
            index -= tokens[index - 1 :: -1].index("(") + 1
        return self._name_ending(tokens, index)

    def _listed_before(self, quantity: Quantity, tokens: list[str]) -> str | None:
        """`, glucose 2%,` and `Mg is in the range of 1-2 wt%`."""
        name = self._name_ending(tokens, len(tokens))
        if name and not tokens[-1].isdigit():
            head = len(tokens) - len(name.split())
            return name if not head or tokens[head - 1] in {",", "(", ":", "and"} else None
        return self._constituent(tokens, len(tokens)) if quantity.basis or self._symbols.keys() & tokens[-6:] else None

    def _is_name(self, word: str, *, alone: bool) -> bool:
        if alone and word in self._symbols:
            return True
        spelt = word[0].isalpha() or (word[0].isdigit() and word[-1].isalpha() and len(word) > 5)  # 2-propanol
        return spelt and word.lower() not in self._stop

    def _name_ending(self, tokens: list[str], end: int, most: int = _LONGEST_NAME) -> str | None:
        """The name that stops before token `end`, or before its reference numeral."""
        if end and tokens[end - 1].isdigit():
            end -= 1
        start = end
        while start and end - start < most and self._is_name(tokens[start - 1], alone=start == end):
            start -= 1
        return " ".join(tokens[start:end]) or None

    def _name_starting(self, tokens: list[str], start: int) -> list[str]:
        if 0 < start < len(tokens) and tokens[start].lower() in self._words["article"]:
            start += 1
        name: list[str] = []
        for word, following in pairwise([*tokens[start : start + _LONGEST_NAME + 1], ""][: _LONGEST_NAME + 1]):
            participle = name and word.endswith("ed") and (not following.isalpha() or following in self._stop)
            if participle or (word, following) == ("relative", "to") or not self._is_name(word, alone=not name):
                break
            name.append(word)
            if word in self._symbols and following in self._symbols:  # 0.2% Mg Si 7%
                break
        return name
