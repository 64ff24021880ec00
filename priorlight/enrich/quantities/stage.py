"""Reads the quantities of whole passages."""

from collections.abc import Sequence

from priorlight.enrich.quantities.prose import page_of, read_prose
from priorlight.enrich.quantities.tables import read_table
from priorlight.enrich.quantities.vocabulary import Vocabulary, vocabulary
from priorlight.enrich.sentences import sentence_starts
from priorlight.enrich.text import Text
from priorlight.patent import Passage, Quantity


def apply(texts: Sequence[Text]) -> None:
    words = vocabulary()
    for text in texts:
        for passage in text.passages:
            _read(words, passage, passage.language or text.patent.language)


def read_passage(passage: Passage) -> None:
    """Fills in the sentences and quantities of a passage that belongs to no document."""
    passage.sentences = sentence_starts(passage)
    _read(vocabulary(), passage, passage.language)


def find_quantities(text: str, language: str | None = None) -> list[Quantity]:
    passage = Passage(text, language=language)
    read_passage(passage)
    return passage.quantities


def _read(words: Vocabulary, passage: Passage, language: str | None) -> None:
    # A table inside a claim stays in the claim's text.
    read = read_table if passage.kind == "table" or ("\t" in passage.text and "\n" in passage.text) else read_prose
    reading = read(words, page_of(words, passage.text, language), passage.sentences)
    passage.quantities, passage.implied = reading.quantities, reading.implied
