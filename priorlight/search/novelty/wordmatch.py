"""Tells how far each stretch of text has each of a claim's words."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.enrich.embeddings.vectors import Matrix, unit_rows
from priorlight.enrich.wordforms import singular
from priorlight.search.novelty.reading import Reading

_UNRELATED, _SYNONYM = 0.3, 0.8
"""Cosines between two words. Credit rises from the first to the second."""
_MOST_FOR_RELATED = 0.5
"""Opposites are as close as synonyms (anode, cathode), so only the word itself earns full credit."""
_SHARPNESS = 4
"""A sum of powers stands in for the maximum over a stretch's words, which a sparse product cannot take."""
_ENDING = re.compile(r"(?<=\w{3})e?(?:ing|edly|ed|ably|able|ation|ion|ively|ive|ally|al|ness|ment|ly|)$")
_DOUBLED = re.compile(r"(\w)\1$")  # fitted


def word_credits(words: Sequence[str], reading: Reading) -> Matrix:
    """A row for each stretch and a column for each word: 1 for any form of it, less for a related word."""
    encoder = static_encoder()
    pieces = encoder.vocabulary.bags(words)
    present = np.flatnonzero(np.bincount(reading.bags.indices))
    cosines = unit_rows(encoder.table[present]) @ unit_rows(pieces @ encoder.table).T
    related = np.clip((cosines - _UNRELATED) / (_SYNONYM - _UNRELATED), 0, 1) * _MOST_FOR_RELATED
    rows, columns = np.nonzero(related)
    credits, spellings, stems = related[rows, columns], _spellings(), list(map(_stem, words))
    same = [
        stems[column] in spellings[row] for row, column in zip(present[rows].tolist(), columns.tolist(), strict=True)
    ]
    has = reading.bags.sign()

    def summed(values: Matrix) -> Matrix:
        by_word = csr_array((values, (present[rows], columns)), shape=(encoder.vocabulary.size, len(words)))
        by_word.eliminate_zeros()
        sums: Matrix = (has @ by_word).toarray()
        return sums

    nearly = np.minimum(summed(credits**_SHARPNESS) ** (1 / _SHARPNESS), _MOST_FOR_RELATED)
    found: Matrix = np.maximum(nearly, summed(np.array(same, np.float32)) > 0)
    for column, word in enumerate(words):
        if encoder.vocabulary.tokenizer.token_to_id(word) is None:
            found[_holding(word, reading), column] = 1
    return found


def _holding(word: str, reading: Reading) -> list[int]:
    """The stretches that spell out a word that the encoder lacks. Such words are the ones that tell most."""
    root = word.removesuffix("s") if len(word) > 4 else word
    whole = re.compile(rf"(?<![a-z0-9]){re.escape(root)}(?:e?s)?(?![a-z0-9])" if root.isascii() else re.escape(root))
    return [number for number, text in enumerate(reading.folded) if root in text and whole.search(text)]


def _stem(word: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", singular(word), count=1))


@cache
def _spellings() -> list[set[str]]:
    """The stems of the tokens that share each row of the encoder's table."""
    vocabulary = static_encoder().vocabulary
    spellings: list[set[str]] = [set() for _ in range(vocabulary.size)]
    for token, number in vocabulary.tokenizer.get_vocab().items():
        spellings[vocabulary.rows[number]].add(_stem(token))
    return spellings
