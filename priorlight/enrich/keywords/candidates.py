"""The phrases of a text that could be keywords, with their variants grouped."""

import re
from dataclasses import dataclass

import numpy as np

from priorlight.enrich.keywords.acronyms import Definition, definitions
from priorlight.enrich.keywords.variants import PhraseKeys
from priorlight.enrich.terms.phrases import Phrases
from priorlight.enrich.terms.words import Class, Mask, Words, after, before
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices, Shape

MOST_WORDS = 5
_SHORTEST_WORD = 3
_NO_LEAD = -1
_PLAIN_WORD = re.compile(r"\b[^\W\d_][a-zß-ÿ]{2,}\b")  # Rotor, but not LiDAR, NaCl or Fe


@dataclass(frozen=True, slots=True)
class Mentions:
    """Runs of tokens."""

    firsts: Indices
    lasts: Indices
    whole: Mask
    """False for a part of a longer phrase."""
    leads: Indices
    """A modifier that stands apart from the run: `circular` of `circular or rectangular patterns`."""

    def __getitem__(self, kept: Mask) -> Mentions:
        return Mentions(self.firsts[kept], self.lasts[kept], self.whole[kept], self.leads[kept])


class Candidates:
    """`mentions`, and for each the number of its candidate in `groups`."""

    def __init__(self, text: Text, phrases: Phrases) -> None:
        self.text = text
        self.words = words = phrases.words
        defined = definitions(text.string, words)
        long_forms = {entry.acronym + plural: entry.long_form for entry in defined for plural in ("", "s")}
        self.phrase_keys = PhraseKeys(text.string, words, long_forms)
        self._word_numbers = np.cumsum(~before(words.touches_next))
        mentions = _mentions(phrases, defined)
        self.mentions = mentions = mentions[_is_sound(words, mentions) & (self._lengths(mentions) <= MOST_WORDS)]
        keys, led = self.phrase_keys.of(mentions.firsts, mentions.lasts), mentions.leads != _NO_LEAD
        keys[led] = self.phrase_keys.led_by(mentions.leads[led], keys[led])
        self.keys, self.groups = np.unique(keys, return_inverse=True)
        self.shown = mentions[self._best_mentions()]
        """The mention that spells each candidate."""
        self.lengths = self._lengths(self.shown)
        self.defined: Mask = np.isin(self.shown.lasts, [entry.last for entry in defined])

    def least(self, values: Indices) -> Indices:
        """The least value among each candidate's mentions."""
        least = np.full(len(self.keys), np.iinfo(np.intp).max)
        np.minimum.at(least, self.groups, values)
        return least

    def spellings(self, chosen: Indices) -> list[str]:
        string, tokens, shown = self.text.string, self.text.tokens, self.shown[chosen]
        spellings = []
        for start, end, lead in zip(
            tokens.starts[shown.firsts].tolist(), tokens.ends[shown.lasts].tolist(), shown.leads.tolist(), strict=True
        ):
            front = "" if lead == _NO_LEAD else string[tokens.starts[lead] : tokens.ends[lead]] + " "
            spellings.append(_plain_case(" ".join((front + string[start:end]).split())))
        return spellings

    def _lengths(self, mentions: Mentions) -> Indices:
        return (
            self._word_numbers[mentions.lasts] - self._word_numbers[mentions.firsts] + 1 + (mentions.leads != _NO_LEAD)
        )

    def _best_mentions(self) -> Indices:
        """Prefers a long form to its acronym and running text to a title in capitals, then the singular."""
        mentions, words = self.mentions, self.words
        capitals = (words.is_capitals[mentions.firsts] & words.is_capitals[mentions.lasts]).astype(np.intp)
        single = mentions.firsts == mentions.lasts
        in_title = mentions.firsts < self.text.passage_tokens[len(self.text.fields["title"])]
        plural = words.tokens.letter(-1)[mentions.lasts] == ord("s")
        faults = 8 * (capitals & in_title) + 4 * capitals + 2 * single + plural
        return self.least(faults * len(faults) + np.arange(len(faults))) % max(len(faults), 1)


def _plain_case(phrase: str) -> str:
    if phrase.islower():
        return phrase
    if phrase.isupper() and max(map(len, phrase.split())) > MOST_WORDS:
        return phrase.lower()
    return _PLAIN_WORD.sub(lambda word: word[0].lower(), phrase)


def _mentions(phrases: Phrases, defined: list[Definition]) -> Mentions:
    """Each phrase without its stock words, the parts of it that may be terms too, and the long forms of acronyms."""
    words, lasts = phrases.words, phrases.lasts
    places = np.arange(len(words.tokens))
    word_starts = np.maximum.accumulate(np.where(before(words.touches_next), 0, places))
    next_words = np.minimum.accumulate(np.where(words.touches_next, len(places), places + 1)[::-1])[::-1]
    stock = words.of(Class.ORDINAL | Class.VAGUE) & ~words.tied_to_next & ~before(words.tied_to_next)
    firsts = np.maximum(phrases.firsts, np.maximum.accumulate(np.where(stock, places + 1, 0))[lasts])
    firsts, lasts = firsts[firsts <= lasts], lasts[firsts <= lasts]
    seconds, without_head = next_words[firsts], word_starts[lasts] - 1
    several = seconds <= lasts
    thirds = next_words[np.minimum(seconds, lasts)]
    generic = words.of(Class.GENERIC)[lasts]
    apart = (
        several
        & before(words.of(Class.CONJUNCTION) & before(phrases.modifiers & (word_starts == places) & ~stock))[firsts]
    )
    long_firsts, long_lasts = np.array([(entry.first, entry.last) for entry in defined], np.intp).reshape(-1, 2).T
    kinds = [
        (firsts, lasts, True, _NO_LEAD),
        (seconds[several], lasts[several], False, _NO_LEAD),
        (thirds[thirds <= lasts], lasts[thirds <= lasts], False, _NO_LEAD),
        (firsts[shorter := (thirds <= lasts) | (several & generic)], without_head[shorter], False, _NO_LEAD),
        (seconds[apart], lasts[apart], True, firsts[apart] - 2),
        (long_firsts, long_lasts, True, _NO_LEAD),
    ]
    return Mentions(*map(np.concatenate, zip(*(np.broadcast_arrays(*kind) for kind in kinds), strict=True)))


def _is_sound(words: Words, mentions: Mentions) -> Mask:
    """Rules out boilerplate, a generic word alone, and fragments of formulae."""
    firsts, lasts, tokens = mentions.firsts, mentions.lasts, words.tokens
    lettered = (tokens.shapes & int(Shape.LOWER | Shape.UPPER) != 0) & (tokens.ends - tokens.starts >= _SHORTEST_WORD)
    telling = np.cumsum(lettered & ~words.of(Class.GENERIC | Class.LEGAL | Class.FRENCH_LINK))
    has_telling_word = telling[lasts] > before(telling)[firsts]
    loose_end = words.of(Class.FRENCH_LINK) & ~words.tied_to_next | after(words.spelt("'", "’")) & words.of(
        Class.FRENCH_LINK
    )
    return (
        has_telling_word
        & ~(words.of(Class.LEGAL) | loose_end | words.is_number & ~before(words.tied_to_next))[lasts]
        & ~loose_end[firsts]
    )
