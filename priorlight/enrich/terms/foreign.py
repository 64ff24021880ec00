"""Tells the languages of a text's passages, and tags German and French by rule: the tagger has seen only English."""

import numpy as np

from priorlight.enrich.terms.tagger import Tag
from priorlight.enrich.terms.words import ANY_ENGLISH, ANY_FRENCH, ANY_GERMAN, Class, Mask, Words, after, before
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices

_FUNCTION_WORDS = {"en": ANY_ENGLISH, "de": ANY_GERMAN, "fr": ANY_FRENCH}
_CLEAR_LEAD = 2  # one `die` or `et` may well be English


def passage_languages(text: Text, words: Words) -> list[str]:
    """Each passage's language by its function words, or else as its source says, or else the document's."""
    names = list(_FUNCTION_WORDS)
    signs = [np.flatnonzero(words.of(classes) & ~words.in_compound) for classes in _FUNCTION_WORDS.values()]
    counts = np.diff([np.searchsorted(places, text.passage_tokens) for places in signs])
    totals = counts.sum(axis=1)
    commonest = names[totals.argmax()] if totals.max() - totals[0] >= _CLEAR_LEAD else "en"
    second, first = np.sort(counts, axis=0)[-2:]
    return [
        names[guess] if lead >= _CLEAR_LEAD else passage.language or text.patent.language or commonest
        for passage, guess, lead in zip(
            text.passages, counts.argmax(axis=0).tolist(), (first - second).tolist(), strict=True
        )
    ]


def foreign_tags(words: Words, language: str) -> Indices:
    """The tags that the tokens would have in that language. A language without rules has no terms."""
    tags = np.full(len(words.tokens), Tag.OUTSIDE, np.intp)
    if rules := {"de": _german, "fr": _french}.get(language):
        inside, last = rules(words)
        tags[inside], tags[last] = Tag.MODIFIER, Tag.HEAD
    return tags


def _content(words: Words, function: Class) -> Mask:
    return ~(words.of(function) | words.is_symbol | words.is_number) & (words.letter(1) != 0)


def _german(words: Words) -> tuple[Mask, Mask]:
    """A noun has a capital, and its adjectives are inflected: `flexible gedruckte Leiterplatte`."""
    content = _content(words, ANY_GERMAN)
    inflected = content & words.end_in("e", "em", "en", "er", "es")
    capital = content & words.has_capital
    noun = capital & ~(inflected & words.after_break & after(capital))  # Elektrische Maschine
    # A participle after its object is no part of the term: `ein Harz enthaltende Schicht`.
    has_object = before(noun | words.spelt(")")) & words.end_in("nde", "ndem", "nden", "nder", "ndes", "te", "ten")
    adjective = inflected & ~noun & ~has_object
    return noun | (adjective & (after(noun) | (after(adjective) & after(noun, 2)))), noun


def _french(words: Words) -> tuple[Mask, Mask]:
    """A noun follows its article, and goes on with adjectives or with `de` and a bare noun: `pile à combustible`."""
    content, ordinal, link = _content(words, ANY_FRENCH), words.of(Class.ORDINAL), words.of(Class.FRENCH_LINK)
    opener = words.of(Class.FRENCH_ARTICLE) | link | ordinal
    apostrophe = words.spelt("'", "’") & before(opener)
    noun = content & ~ordinal & (before(opener | apostrophe) | words.after_break)
    participle = words.end_in("é", "ée", "és", "ées", "ant") & after(words.of(ANY_FRENCH))  # fixé sur
    adjective = content & ~noun & ~participle & ~after(words.of(Class.FRENCH_ARTICLE))  # relie le
    word = noun | (adjective & (before(noun) | (before(adjective) & before(noun, 2))))
    link &= before(word) & (after(noun) | (after(apostrophe) & after(noun, 2)))
    inside = word | link | (apostrophe & before(link)) | (ordinal & after(noun))
    return inside, word & ~after(inside)
