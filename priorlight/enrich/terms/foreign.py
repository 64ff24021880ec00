"""Tags German and French by rule, since the tagger has seen only English."""

import numpy as np

from priorlight.enrich.terms.tagger import Tag
from priorlight.enrich.terms.words import ANY_ENGLISH, ANY_FRENCH, ANY_GERMAN, Class, Mask, Words, after, before
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices, Shape

_LEAST_SIGNS = 2  # one `die` or `et` may well be English


def foreign_tags(text: Text, words: Words) -> tuple[Indices, Indices]:
    """The tokens of the passages that are not English, and their tags."""
    languages = passage_languages(text, words)
    if set(languages) <= {"en"}:
        return np.empty(0, np.intp), np.empty(0, np.intp)
    language = np.repeat(np.array(languages), np.diff(text.passage_tokens))
    tags = np.select([language == "de", language == "fr"], [_german(words), _french(words)], Tag.OUTSIDE)
    foreign = np.flatnonzero(language != "en")
    return foreign, tags[foreign]


def passage_languages(text: Text, words: Words) -> list[str]:
    """Each passage's language by its function words, or else as its source says, or else the document's."""
    lists = {"en": ANY_ENGLISH, "de": ANY_GERMAN, "fr": ANY_FRENCH}
    names = list(lists)
    signs = [np.flatnonzero(words.of(classes) & ~words.tied_to_next) for classes in lists.values()]
    counts = np.diff([np.searchsorted(places, text.passage_tokens) for places in signs])
    usual = text.patent.language or names[counts.sum(axis=1).argmax()]
    best, margins = counts.argmax(axis=0).tolist(), np.diff(np.sort(counts, axis=0)[-2:], axis=0)[0].tolist()
    return [
        names[guess] if margin >= _LEAST_SIGNS else passage.language or usual
        for passage, guess, margin in zip(text.passages, best, margins, strict=True)
    ]


def _content(words: Words, function: Class) -> Mask:
    return ~(words.of(function) | words.is_symbol | words.is_number) & (words.tokens.ends - words.tokens.starts > 1)


def _tags(inside: Mask, last: Mask) -> Indices:
    return np.where(inside, np.where(last, Tag.HEAD, Tag.MODIFIER), Tag.OUTSIDE)


def _german(words: Words) -> Indices:
    """A noun has a capital, and its adjectives are inflected: `flexible gedruckte Leiterplatte`."""
    content = _content(words, ANY_GERMAN)
    last, second_last = words.tokens.letter(-1), words.tokens.letter(-2)
    inflected = content & ((last == ord("e")) | (second_last == ord("e")) & np.isin(last, [*map(ord, "nmrs")]))
    capital = content & (words.tokens.shapes & int(Shape.UPPER) != 0)
    noun = capital & ~(inflected & before(words.ends_passage) & after(capital))  # Elektrische Maschine
    adjective = inflected & ~noun & after(noun | words.tied_to_next)
    return _tags(noun | adjective | (inflected & ~noun & after(adjective)), noun)


def _french(words: Words) -> Indices:
    """A noun follows its article, and goes on with an adjective or with `de` and a bare noun: `pile à combustible`."""
    content = _content(words, ANY_FRENCH)
    apostrophe = words.spelt("'", "’")
    link = words.of(Class.FRENCH_LINK)
    opener = words.of(Class.FRENCH_ARTICLE) | link | apostrophe | words.ends_passage
    ordinal = words.of(Class.ORDINAL)
    opens = before(opener | ordinal)
    opens[:1] = True
    noun = content & opens & ~ordinal
    adjective = content & ~noun & before(noun) & ~_is_french_verb(words)
    word = noun | adjective
    link &= before(word) & (after(noun) | (after(apostrophe) & after(noun, 2)))
    inside = word | link | (apostrophe & before(link)) | (ordinal & after(noun))
    return _tags(inside, word & ~after(inside))


def _is_french_verb(words: Words) -> Mask:
    """A verb or participle shows itself by its object or its ending: `reliant le`, `fixé sur`."""
    participle = (words.tokens.letter(-1) == ord("é")) | (words.tokens.letter(-2) == ord("é"))
    participle |= (words.tokens.letter(-3) == ord("é")) & (words.tokens.letter(-2) == ord("e"))
    return after(words.of(Class.FRENCH_ARTICLE)) | (participle & after(words.of(ANY_FRENCH)))
