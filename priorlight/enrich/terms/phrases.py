"""Turns tags into the noun phrases of a text, of one word or several."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from priorlight.enrich.terms.foreign import foreign_tags
from priorlight.enrich.terms.tagger import Floats, Tag, Tagger, tagger
from priorlight.enrich.terms.words import Mask, Words, after, before
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices


@dataclass(frozen=True, slots=True)
class Phrases:
    """The first and last token of each phrase, in order."""

    words: Words
    firsts: Indices
    lasts: Indices
    modifiers: Mask
    """For each token, whether it modifies a head, even one that it stands apart from."""


_found: WeakKeyDictionary[Text, Phrases] = WeakKeyDictionary()


def noun_phrases(text: Text) -> Phrases:
    """Found once for each text, for terms and keywords."""
    if text not in _found:
        _found[text] = tag_phrases(text, tagger())
    return _found[text]


def tag_phrases(text: Text, model: Tagger) -> Phrases:
    words = Words(text)
    probabilities = model.probabilities(words)
    foreign, tags = foreign_tags(text, words)
    probabilities[:, foreign] = np.eye(len(Tag))[:, tags]
    return decode(words, probabilities)


def decode(words: Words, probabilities: Floats) -> Phrases:
    """A phrase is a head and the modifiers that run up to it. It splits no hyphenated word and spans no passages."""
    outside, modifier, head = probabilities
    tied = words.tied_to_next
    joined = tied | (
        (modifier > np.maximum(outside, head)) & (after(outside) < 0.5 + modifier / 2) & ~after(words.is_symbol)
    )
    joined &= ~words.ends_passage & (tied | ~words.is_symbol)
    firsts, lasts = np.flatnonzero(~before(joined)), np.flatnonzero(~joined)
    is_phrase = (head[lasts] > outside[lasts]) & (head[lasts] > modifier[lasts]) & ~words.is_symbol[lasts]
    return Phrases(words, firsts[is_phrase], lasts[is_phrase], modifier > 0.5)
