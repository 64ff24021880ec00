"""Turns tags into the noun phrases of a text, of one word or several."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from priorlight.enrich.terms.foreign import foreign_tags, passage_languages
from priorlight.enrich.terms.tagger import Tag, Tagger, tagger
from priorlight.enrich.terms.words import Words, before
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices


@dataclass(frozen=True, slots=True)
class Phrases:
    """The first and last token of each phrase, in order."""

    words: Words
    firsts: Indices
    lasts: Indices
    languages: list[str]
    """One for each passage."""


_found: WeakKeyDictionary[Text, Phrases] = WeakKeyDictionary()


def noun_phrases(text: Text) -> Phrases:
    """Found once for each text, for terms and keywords."""
    if text not in _found:
        _found[text] = tag_phrases(text, tagger())
    return _found[text]


def tag_phrases(text: Text, model: Tagger) -> Phrases:
    """A phrase is a head and the modifiers that run up to it. It splits no hyphenated word and spans no break."""
    words = Words(text)
    tags, languages = model.tags(words), passage_languages(text, words)
    for language in set(languages) - {"en"}:
        written_in = np.repeat([own == language for own in languages], np.diff(text.passage_tokens))
        tags[written_in] = foreign_tags(words, language)[written_in]
    modifiers, heads = tags == int(Tag.MODIFIER), tags == int(Tag.HEAD)
    joined = (words.tied_to_next | modifiers) & ~words.at_break
    firsts, lasts = np.flatnonzero(~before(joined)), np.flatnonzero(~joined)
    return Phrases(words, firsts[heads[lasts]], lasts[heads[lasts]], languages)
