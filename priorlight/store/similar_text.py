"""Ranks documents by the words that they share with a free text."""

from collections.abc import Iterable

from priorlight.query import variants
from priorlight.query.fields import homes
from priorlight.query.words import STOP_WORDS, Words
from priorlight.store.compile import either
from priorlight.store.engine import Json
from priorlight.store.stream import token_field


def bm25(text: str, fields: Iterable[str]) -> Json:
    """A query for any of the text's words, in singular or plural, in the stored fields that hold `fields`."""
    irregular = variants.irregular_plurals()
    words = set(Words(text).folded) - STOP_WORDS
    stacks = {"|".join(sorted({word, *variants.other_numbers(word, irregular)[0]})) for word in words}
    return either({"match": {token_field(home): " ".join(sorted(stacks))}} for home in homes(tuple(fields)))
