"""Reads the quantities of whole passages, and of any other text."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from priorlight.enrich.quantities.prose import Reading, page_of, read_prose
from priorlight.enrich.quantities.tables import read_table
from priorlight.enrich.quantities.values import property_of
from priorlight.enrich.quantities.vocabulary import Vocabulary, vocabulary
from priorlight.enrich.sentences import sentence_starts
from priorlight.enrich.text import Text
from priorlight.patent import Passage, Quantity


@dataclass(slots=True, kw_only=True)
class ShownQuantity(Quantity):
    """A quantity with its words and the name of its property."""

    text: str
    property: str


@dataclass(slots=True)
class Parsed:
    quantities: list[ShownQuantity]
    implied: list[ShownQuantity]
    """Values that words only imply, such as room temperature."""


def apply(texts: Sequence[Text]) -> None:
    words = vocabulary()
    for text in texts:
        for passage in text.passages:
            reading = _read(words, passage, passage.language or text.patent.language)
            passage.quantities, passage.implied = reading.quantities, reading.implied


def find_quantities(text: str, language: str | None = None) -> list[Quantity]:
    """In the order in which they start."""
    return _read_text(text, language).quantities


def parse(text: str, language: str | None = None) -> Parsed:
    """How a text is read, for a person to check."""

    def shown(quantity: Quantity) -> ShownQuantity:
        written = text[quantity.start : quantity.end]
        return ShownQuantity(**asdict(quantity), text=written, property=property_of(quantity.unit).name)

    reading = _read_text(text, language)
    return Parsed(list(map(shown, reading.quantities)), list(map(shown, reading.implied)))


def _read_text(text: str, language: str | None) -> Reading:
    passage = Passage(text)
    passage.sentences = sentence_starts(passage)
    return _read(vocabulary(), passage, language)


def _read(words: Vocabulary, passage: Passage, language: str | None) -> Reading:
    # A table inside a claim stays in the claim's text.
    is_table = passage.kind == "table" or ("\t" in passage.text and "\n" in passage.text)
    return (read_table if is_table else read_prose)(words, page_of(words, passage.text, language), passage.sentences)
