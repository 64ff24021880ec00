"""What the section model sees of each passage of a description."""

import numpy as np
from scipy.sparse import coo_array

from priorlight.enrich.linear import Features, magnitude, spans
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices, mix
from priorlight.enrich.wordtable import plain_words

_READ_TOKENS = 80
_OPENING_TOKENS = 4


def passage_features(text: Text, numbers: Indices) -> coo_array:
    """A row for each of the description's passages `numbers`, as if the description held only those."""
    words = plain_words(text)
    passages = numbers + text.fields["description"].start
    starts = text.passage_tokens[passages]
    lengths = text.passage_tokens[passages + 1] - starts
    words = np.append(words, np.zeros(_OPENING_TOKENS, np.uint64))  # so that an empty last passage has an opening
    features = Features(len(numbers))

    read = np.minimum(lengths, _READ_TOKENS)
    places, items = spans(starts, read)
    weights = (2 / np.sqrt(read + 8, dtype=np.float32))[items]
    features.add(words[places], items, weights)
    features.add(mix(words[places], words[places + 1]), items, weights)

    openings = [words[starts]]
    for place in range(1, _OPENING_TOKENS):
        openings.append(mix(openings[-1], words[starts + place]))
    order, size, ending = np.arange(len(numbers)), magnitude(lengths), words[starts + lengths - 1]
    features.add_each(
        *openings, mix(ending, words[starts + lengths - 2]), size, mix(openings[0], size.astype(np.uint64))
    )
    features.add_each(magnitude(order), magnitude(order[::-1]), order * 20 // len(order))
    features.add_each(np.roll(openings[0], 1), np.roll(openings[0], -1), np.roll(ending, 1), np.roll(size, 1))
    return features.matrix()
