"""Labels that patents give for free.

Drafting rules mark where many terms start and end: `the rotor blade 12`, or `a rotor blade ... the rotor blade,`.
Those sure terms also tell which words can be modifiers and heads at all. A label is the set of tags that a token
may have, so what is not known stays open.
"""

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.terms.tagger import Tag
from priorlight.enrich.terms.words import ANY_ENGLISH, ARTICLE, Class, Mask, Words, after, before
from priorlight.enrich.tokens import Hashes, Indices, mix

type Labels = NDArray[np.uint8]

OUTSIDE, MODIFIER, HEAD = (np.uint8(1 << tag) for tag in Tag)
OPEN = OUTSIDE | MODIFIER | HEAD

_LONGEST_TERM = 8  # tokens
_LONGEST_SIGN = 5  # characters
_SIGN_USES = 2
_LEAST_SEEN = 15
_WELL_KNOWN = 300
_NEVER = 0.012  # a word that has a tag less often than this has it by a fault of the rules
_MOSTLY = 0.2  # sure terms cover about a third of the uses of a plain noun


def label_terms(labels: Labels, firsts: Indices, lasts: Indices) -> None:
    for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True):
        labels[first:last] = MODIFIER
    labels[lasts] = HEAD


def may_dangle(words: Words) -> Mask:
    """Where a modifier can stand apart from its head: `circular or rectangular`."""
    return after(words.of(Class.CONJUNCTION) | words.spelt(","))


def _repeated(hashes: Hashes, among: Mask) -> Mask:
    distinct, counts = np.unique(hashes[among], return_counts=True)
    return among & np.isin(hashes, distinct[counts > 1])


def _reference_signs(words: Words, content: Mask) -> Mask:
    """Letters that label a part, as numerals do: `axis A`, `step S12`, `pixel PXL`.

    Unlike `RNA` of `guide RNA`, such a sign never follows an article or a preposition.
    """
    alone = words.has_capital & ~words.in_compound & (words.tokens.ends - words.tokens.starts <= _LONGEST_SIGN)
    trailing = alone & before(content & ~words.has_capital)
    free = words.in_compound | before(words.of(ANY_ENGLISH & ~Class.CONJUNCTION))
    uses, trailing_uses, free_uses = (
        np.bincount(words.distinct_at, mask)[words.distinct_at]
        for mask in (words.has_capital, trailing, words.has_capital & free)
    )
    one_letter = trailing & (words.letter(1) <= ord("9")) & ~after(content)
    return one_letter | (alone & (trailing_uses >= _SIGN_USES) & (trailing_uses > uses / 2) & (free_uses == 0))


def _sure_terms(words: Words, content: Mask, labelling: Mask) -> tuple[Indices, Indices]:
    """The runs of content words that are one whole term. `labelling` marks numerals and reference signs."""
    joined = content & after(content) & ~words.at_break
    firsts, lasts = np.flatnonzero(content & ~before(joined)), np.flatnonzero(content & ~joined)
    hashes = words.tokens.hashes
    pairs = np.cumsum(mix(hashes, before(hashes)))
    phrases = hashes[firsts] + pairs[lasts] - pairs[firsts]

    def opened_by(mask: Mask) -> Mask:
        return before(mask)[firsts] & (lasts - firsts < _LONGEST_TERM)

    def closed_by(mask: Mask) -> Mask:
        return after(mask)[lasts]

    counted = opened_by(before(words.spelt("plurality", "or")) & words.spelt("of", "more"))
    determined = opened_by(words.of(ARTICLE) | words.spelt("each")) | counted
    subject = determined & closed_by(words.of(Class.AUXILIARY) | words.spelt("may", "can"))  # the rotor blade is
    numbered = _repeated(mix(phrases, after(hashes)[lasts]), determined & closed_by(labelling))  # the rotor blade 12
    introduced = np.isin(phrases, phrases[opened_by(words.of(Class.INDEFINITE)) | counted])
    closer = words.spelt(",", ";", ".", ":", "comprises", "includes") | words.of(Class.AUXILIARY | Class.MODAL)
    recalled = introduced & opened_by(words.of(Class.DEFINITE)) & closed_by(closer)  # a blade ... said blade,
    item = opened_by(words.spelt(",")) & closed_by(words.spelt(","))
    listed = item & before(item) & after(item) & (after(firsts) == lasts + 2)  # , formic acid,
    elsewhere = np.isin(phrases, phrases[numbered | recalled]) & (determined | (lasts > firsts))
    sure = subject | listed | elsewhere
    return firsts[sure], lasts[sure]


def from_drafting(words: Words) -> Labels:
    """What one document's own wording shows."""
    follows_article = before(words.of(ARTICLE))
    numeral = ~words.is_symbol & (words.letter(0) <= ord("9")) & (words.is_number | ~follows_article)  # a 3D map
    content = ~(words.of(ANY_ENGLISH) | words.is_symbol | numeral) | words.in_compound
    two_numerals = words.is_number & (after(words.is_number, 2) | before(words.is_number, 2))  # 12-1
    signs = _reference_signs(words, content)
    content &= ~(signs | two_numerals | (words.tied_to_next & before(two_numerals)))

    labels = np.where(content | (numeral & ~words.is_number & after(content) & ~before(content)), OPEN, OUTSIDE)
    labels[content & (~after(content) | words.at_break) & ~may_dangle(words)] = OUTSIDE | HEAD
    labels[content & words.tied_to_next] = OUTSIDE | MODIFIER
    labels[content & follows_article] &= ~OUTSIDE
    verb = after(words.of(ARTICLE)) | before(words.of(Class.MODAL))  # supports the, may support
    verb |= before(words.spelt("which", "who", "it", "they"))
    verb |= before(words.spelt("to")) & before(words.spelt("configured", "adapted", "operable", "order", "used"), 2)
    verb |= before(words.spelt("is", "are", "be", "been")) & after(words.spelt("by", "into", "from", "to", "in", "on"))
    labels[verb & ~follows_article & ~words.in_compound & ~words.at_break] = OUTSIDE
    label_terms(labels, *_sure_terms(words, content, words.is_number | signs))
    labels[before(closing_numerals(words, labels)) & ~words.in_compound] = OUTSIDE
    return labels


def closing_numerals(words: Words, labels: Labels) -> Mask:
    """`12` of `the notch 12 projects`. Left out, it leaves a hard case whose labels are known."""
    numeral = words.is_number & before(labels == HEAD) & ~words.touches_next & ~before(words.touches_next)
    return (
        numeral & _repeated(mix(words.tokens.hashes, before(words.tokens.hashes)), numeral) & after(~words.has_capital)
    )


def word_labels(word_rows: Indices, labels: Labels, size: int) -> Labels:
    """The tags that each word can have, judged by the sure labels of the whole corpus."""
    seen = np.bincount(word_rows, minlength=size)
    modifier, head, outside, opening = (
        np.bincount(word_rows[labels == label], minlength=size) / np.maximum(seen, 1)
        for label in (MODIFIER, HEAD, OUTSIDE, MODIFIER | HEAD)
    )
    noun = head > _NEVER
    # Chemical and medical words take no numeral or article, so a lack of sure terms says nothing of them.
    unknown = ~noun & (outside < _NEVER) & (seen < _WELL_KNOWN)
    can_be_outside = (modifier + head < _MOSTLY) | (outside > _NEVER) | ~noun
    allowed = (noun | (modifier + opening > _NEVER)) * MODIFIER | noun * HEAD | can_be_outside * OUTSIDE
    allowed[unknown | (seen < _LEAST_SEEN)] = allowed[-1] = OPEN
    return allowed.astype(np.uint8)


def narrowed(labels: Labels, allowed: Labels) -> Labels:
    """Joins both kinds of knowledge, and applies that a term runs on to its last noun."""
    both = labels & allowed
    labels = np.where(both == 0, labels, both)
    next_inside, next_outside = after(labels & OUTSIDE == 0), after(labels == OUTSIDE)
    labels[next_inside & (labels == MODIFIER | HEAD)] = MODIFIER
    labels[next_inside & (labels == OPEN)] = OUTSIDE | MODIFIER
    labels[next_outside & (labels == MODIFIER | HEAD)] = HEAD
    return labels
