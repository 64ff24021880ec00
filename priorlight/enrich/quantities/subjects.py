"""Says what each quantity is of: a property (`thickness`) or a constituent (`Mg`)."""

import re
from bisect import bisect_right
from itertools import pairwise

from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.synonyms import singular
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.patent import Quantity

# 1,3-butanediol, poly(vinyl alcohol) and m.p. are words; any other sign is a token of its own.
_WORD = r"(?:\w|[-/'′+](?=[\w(])|(?<=\d),(?=\d)|(?<=[\w)-])\([\w,-]{1,30}\)|(?<=\b\w)\.(?=\w))++"
_TOKEN = re.compile(rf"{_WORD}|\S")
_REACH = 180
_REACH_AFTER = 70
_LONGEST_NAME = 5
_MODIFIERS = 2
_OF = frozenset({"of", "an", "von", "de"})
_ARTICLES = frozenset({"a", "an", "the", "said", "der", "des", "eines", "einer"})
_NAMING_SIGNS = frozenset(":=(")


def describe(vocabulary: Vocabulary, page: Page, quantities: list[Quantity], sentences: list[int]) -> None:
    """Sets each `of` that is not set yet."""
    reader = _Subjects(vocabulary, page)
    latest: dict[str, Quantity] = {}
    restating: list[tuple[Quantity, Quantity]] = []
    for quantity in quantities:
        sentence = bisect_right(sentences, quantity.start)
        floor = max(sentences[sentence - 1] if sentence else 0, quantity.start - _REACH)
        alike = latest.get(quantity.unit)
        if alike and alike.end >= floor:
            floor = min(alike.end, quantity.start)
        else:
            alike = None
        if alike and vocabulary.wording.link(page.lower[floor : quantity.start].lstrip(".")):
            quantity.of = quantity.of or reader.after(quantity) or alike.of
            restating.append((alike, quantity))
        elif quantity.of is None:
            quantity.of = reader.subject(quantity, floor)
        latest[quantity.unit] = quantity
    for earlier, later in reversed(restating):  # 1 to 5%, preferably 2% of Mg
        earlier.of = earlier.of or later.of
    for earlier, later in pairwise(quantities):  # NaCl (5 g, 86 mmol)
        if (
            reader.is_amount(earlier)
            and reader.is_amount(later)
            and page.text[earlier.end : later.start] in {", ", " ("}
        ):
            if earlier.unit != later.unit:
                later.of, earlier.of = later.of or earlier.of, earlier.of or later.of


class _Subjects:
    def __init__(self, vocabulary: Vocabulary, page: Page) -> None:
        self._vocabulary, self._page = vocabulary, page
        self._words = vocabulary.wording.words
        self._stop = self._words["stop"]
        self._taken = 0
        """The end of the last name that followed its amount, which the next amount cannot be of."""

    def is_amount(self, quantity: Quantity) -> bool:
        measured = self._vocabulary.catalogue.properties.get(quantity.unit)
        return measured is not None and measured.name in self._words["measured out"]

    def subject(self, quantity: Quantity, floor: int) -> str | None:
        floor = max(
            floor,
            *(self._page.text.rfind(wall, floor, quantity.start) + 1 for wall in ";|"),
            min(self._taken, quantity.start),
        )
        before = _TOKEN.findall(self._page.text, floor, quantity.start)
        if not self.is_amount(quantity):
            return self.after(quantity) or self._property_before(quantity, before)
        if before and before[-1] in ":=" and (name := self._name_ending(before, len(before) - 1)):
            return self._constituent_before(before) or name
        if before and before[-1] in self._vocabulary.synonyms.symbols and before[-1].lower() not in self._stop:
            return str(before[-1])
        return self.after(quantity) or self._constituent_before(before) or self._property_before(quantity, before)

    def after(self, quantity: Quantity) -> str | None:
        """`10 nm thick`, `5 mm in diameter`, `90% sequence identity`, `5 g of NaCl`."""
        tokens = []
        for token in _TOKEN.finditer(self._page.text, quantity.end, quantity.end + _REACH_AFTER):
            if token[0] in ",;)":
                break
            tokens.append(token)
            if len(tokens) > _LONGEST_NAME + 1:
                break
        if tokens and tokens[0][0] == "-":
            del tokens[0]
        words = [token[0].removeprefix("-") or "-" for token in tokens]
        if not words:
            return None
        first = words[0].lower()
        if first in self._words["adjective"] and (quantity.unit != "percent" or first not in {"high", "long", "wide"}):
            return words[0]
        amount = self.is_amount(quantity)
        start = int(first == "in" or (first in _OF and (amount or quantity.unit == "second")))
        start += start and start < len(words) and words[start].lower() in _ARTICLES and first != "in"
        end = start
        while end < len(words) and end - start < _LONGEST_NAME and self._is_name(words[end], end == start):
            end += 1
        nouns = self._vocabulary.catalogue.nouns.get(quantity.unit, ())
        for last in range(start, min(end, start + _MODIFIERS + 1)):
            if singular(words[last].lower()) in nouns:
                return " ".join(words[start : last + 1])
        if not amount or first == "in" or end == start or words[end : end + 1] == [":"]:
            return None
        self._taken = tokens[end - 1].end()
        return " ".join(words[start:end])

    def _is_name(self, word: str, alone: bool = False) -> bool:
        if alone and word in self._vocabulary.synonyms.symbols:
            return True
        return (
            word[0].isalpha() or (word[0].isdigit() and word[-1].isalpha() and len(word) > 5)
        ) and word.lower() not in self._stop

    def _name_ending(self, tokens: list[str], end: int, most: int = _LONGEST_NAME) -> str | None:
        """The name that stops before token `end`, or before its reference numeral."""
        end -= end > 0 and tokens[end - 1].isdigit()
        start = end
        while start > 0 and end - start < most and self._is_name(tokens[start - 1], start == end):
            start -= 1
        return " ".join(tokens[start:end]) or None

    def _name_starting(self, tokens: list[str], start: int) -> str | None:
        start += start < len(tokens) and tokens[start].lower() in _ARTICLES
        end = start
        while end < len(tokens) and end - start < _LONGEST_NAME and self._is_name(tokens[end], end == start):
            end += 1
        return " ".join(tokens[start:end]) or None

    def _constituent_before(self, tokens: list[str]) -> str | None:
        """`NaCl (`, `the Mg content is`, `the amount of Mg is`, `Mg in an amount of`, `Mg is present at`."""
        if tokens and tokens[-1] == "(":
            return self._name_ending(tokens, len(tokens) - 1)
        amounts = self._words["amount"]
        for index in reversed(range(len(tokens))):
            if tokens[index].lower() in amounts or tokens[index] == "present":
                if tokens[index + 1 : index + 2] == ["of"] and (name := self._name_starting(tokens, index + 2)):
                    return name
                if (name := self._name_ending(tokens, index, _MODIFIERS + 1)) and tokens[index - 1] not in {
                    "total",
                    "final",
                }:
                    return name
                while index and (
                    tokens[index - 1].lower() in self._stop or tokens[index - 1] in {",", "total", "final"}
                ):
                    index -= 1
                return self._name_ending(tokens, index)
        return None

    def _property_before(self, quantity: Quantity, tokens: list[str]) -> str | None:
        """The nearest noun that can have this unit, with the words that narrow it."""
        nouns = self._vocabulary.catalogue.nouns.get(quantity.unit, ())
        following = ""
        for index in reversed(range(len(tokens))):
            word = tokens[index].lower()
            if word.endswith("s") and word not in nouns:
                word = singular(word)
            if word in nouns or (following == "point" and f"{word} point" in nouns):
                end = index + 1 + (word not in nouns)
                modifiers = (
                    self._name_ending(tokens, index, _MODIFIERS) if index and not tokens[index - 1].isdigit() else None
                )
                return " ".join([modifiers, *tokens[index:end]] if modifiers else tokens[index:end])
            following = word
        return None
