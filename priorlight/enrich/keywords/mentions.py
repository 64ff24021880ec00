"""The runs of tokens that could be keywords."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from priorlight.enrich.keywords.acronyms import Definition
from priorlight.enrich.terms.phrases import Phrases
from priorlight.enrich.terms.words import ANY_ENGLISH, Class, Mask, Words, before
from priorlight.enrich.tokens import Indices

MOST_WORDS = 5
NO_LEAD = -1
_SHORTEST_WORD = 3
_ADJECTIVE_ENDINGS = ("al", "ar", "ary", "ble", "ic", "ive", "ous")


class Kind(IntEnum):
    """How much of `first optical lane extraction method` a mention is."""

    WHOLE = 0  # optical lane extraction method
    SUBJECT = 1  # optical lane extraction
    PART = 2  # lane extraction method


@dataclass(frozen=True, slots=True)
class Mentions:
    firsts: Indices
    lasts: Indices
    kinds: Indices
    leads: Indices
    """A modifier that stands apart from the run, as `circular` does in `circular or rectangular patterns`."""

    def __getitem__(self, kept: Mask | Indices) -> Mentions:
        return Mentions(self.firsts[kept], self.lasts[kept], self.kinds[kept], self.leads[kept])

    def lengths(self, words: Words) -> Indices:
        return words.count(self.firsts, self.lasts) + (self.leads != NO_LEAD)


def find_mentions(phrases: Phrases, defined: list[Definition]) -> Mentions:
    """Each phrase without its stock words, the parts of it that may be terms too, and the long forms of acronyms."""
    words = phrases.words
    word_starts = np.append(np.flatnonzero(~before(words.touches_next)), [len(words.tokens)] * 2)
    long_firsts, long_lasts = np.array([(entry.first, entry.last) for entry in defined], np.intp).reshape(-1, 2).T
    firsts, lasts = _trimmed(phrases, defined)
    seconds, thirds = word_starts[words.numbers[firsts] + 1], word_starts[words.numbers[firsts] + 2]
    head_starts = word_starts[words.numbers[lasts]]
    two, three = seconds <= lasts, thirds <= lasts
    claimed = two & words.of(Class.CATEGORY)[lasts]
    coordinated = two & _shares_head(words, firsts)
    columns: list[tuple[Indices, Indices, Indices | int, Indices | int]] = [
        (firsts, lasts, Kind.WHOLE, NO_LEAD),
        (seconds[coordinated], lasts[coordinated], Kind.WHOLE, firsts[coordinated] - 2),
        (long_firsts, long_lasts, Kind.WHOLE, NO_LEAD),
        (firsts[claimed], head_starts[claimed] - 1, np.where(three, Kind.SUBJECT, Kind.PART)[claimed], NO_LEAD),
        (firsts[three & ~claimed], head_starts[three & ~claimed] - 1, Kind.PART, NO_LEAD),
        (seconds[two], lasts[two], _tail_kinds(words, seconds[two], lasts[two]), NO_LEAD),
        (thirds[three], lasts[three], _tail_kinds(words, thirds[three], lasts[three]), NO_LEAD),
    ]
    mentions = Mentions(*map(np.concatenate, zip(*(np.broadcast_arrays(*column) for column in columns), strict=True)))
    return mentions[_is_sound(words, mentions)]


def _trimmed(phrases: Phrases, defined: list[Definition]) -> tuple[Indices, Indices]:
    """The phrases after their last stock word, but not those that open inside a long form."""
    words = phrases.words
    stock = words.of(Class.ORDINAL | Class.VAGUE) & ~words.tied_to_next
    after_stock = np.maximum.accumulate(np.where(stock, np.arange(len(stock)) + 1, 0))
    firsts = np.maximum(phrases.firsts, after_stock[phrases.lasts])
    in_long_form = np.zeros(len(stock) + 1, np.bool_)
    for entry in defined:
        in_long_form[entry.first : entry.last + 1] = True
    kept = (firsts <= phrases.lasts) & ~in_long_form[firsts]
    return firsts[kept], phrases.lasts[kept]


def _shares_head(words: Words, firsts: Indices) -> Mask:
    """Whether each phrase follows an adjective like its own: `circular or rectangular patterns`."""
    tests = [
        before(words.of(Class.CONJUNCTION)),
        before(~words.in_compound & ~words.of(ANY_ENGLISH | Class.VAGUE), 2),
        ~before(words.spelt("is", "are", "be"), 3),
    ]
    shares: Mask = np.logical_and.reduce(tests)[firsts]
    for place in np.flatnonzero(shares):
        pair = words.distinct_at[[firsts[place] - 2, firsts[place]]]
        shares[place] = all(words.spellings[word].endswith(_ADJECTIVE_ENDINGS) for word in pair)
    return shares


def _tail_kinds(words: Words, firsts: Indices, lasts: Indices) -> Indices:
    """The longest allowed tail stands for a phrase that is too long."""
    return np.where(words.count(firsts, lasts) == MOST_WORDS, Kind.SUBJECT, Kind.PART)


def _is_sound(words: Words, mentions: Mentions) -> Mask:
    """Rules out what is too long, legal wording, generic words alone, and broken ends."""
    firsts, lasts = mentions.firsts, mentions.lasts
    long_enough = (words.tokens.ends - words.tokens.starts >= _SHORTEST_WORD) & ~words.is_number
    acronym = words.is_capitals & (words.letter(1) > ord("9"))  # RF, but not R1
    telling = np.cumsum((long_enough | acronym) & ~words.of(Class.CATEGORY | Class.GENERIC | Class.LEGAL))
    link = words.of(Class.FRENCH_LINK) & ~words.in_compound
    broken = (mentions.kinds == Kind.PART) & (link[firsts] | link[lasts])
    sound: Mask = (telling[lasts] > before(telling)[firsts]) & ~words.of(Class.LEGAL)[lasts] & ~broken
    return sound & (mentions.lengths(words) <= MOST_WORDS)
