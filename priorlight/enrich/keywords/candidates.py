"""Groups the mentions of a text by their variants, and spells each group."""

import re
from collections import Counter
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.keywords.acronyms import definitions
from priorlight.enrich.keywords.mentions import NO_LEAD, Kind, find_mentions
from priorlight.enrich.keywords.variants import PhraseKeys, german_stems
from priorlight.enrich.terms.phrases import Phrases
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices
from priorlight.patent import Passage, Section

_CAPITALISED = re.compile(r"\b[^\W\d_][a-zß-ÿ]{2,}\b")  # Rotor, but not LiDAR, NaCl or Fe
_TABLE_WEIGHT = 0.1
_SECTION_WEIGHTS: dict[Section | None, float] = {
    "technical_field": 3,
    "summary": 2,
    "drawings": 0.5,
    "examples": 0.5,
    "methods": 0.5,
    "statements": 0,
    "references": 0,
    "sequences": 0,
}


def _weight(passage: Passage) -> float:
    """What a mention in the passage counts for."""
    return _TABLE_WEIGHT if passage.kind == "table" else _SECTION_WEIGHTS.get(passage.section, 1)


def _main_language(text: Text, languages: list[str]) -> str:
    """A European grant has its title and claims in three languages, and would say everything three times."""
    lengths: Counter[str] = Counter()
    for passage, language in zip(text.passages, languages, strict=True):
        lengths[language] += len(passage.text)
    return max(lengths, key=lambda language: (language == text.patent.language, lengths[language]))


class Candidates:
    """A candidate is all the mentions that share one of `keys`. `groups` has each mention's candidate."""

    def __init__(self, text: Text, phrases: Phrases) -> None:
        self.text = text
        self.words = phrases.words
        defined = definitions(text.string, self.words)
        long_forms = {entry.acronym + plural: entry.long_form for entry in defined for plural in ("", "s")}
        self.language = _main_language(text, phrases.languages)
        stems = german_stems(self.words.spellings) if self.language == "de" else {}
        self.phrase_keys = PhraseKeys(self.words, stems | long_forms)
        self._passages = np.repeat(np.arange(len(text.passages)), np.diff(text.passage_tokens))
        mentions = find_mentions(phrases, defined)
        in_language = np.array([language == self.language for language in phrases.languages])
        self.mentions = mentions = mentions[in_language[self._passages[mentions.firsts]]]
        keys, led = self.phrase_keys.of(mentions.firsts, mentions.lasts), mentions.leads != NO_LEAD
        keys[led] = self.phrase_keys.led_by(mentions.leads[led], keys[led])
        self.keys, self.groups = np.unique(keys, return_inverse=True)
        self._title_end = text.passage_tokens[len(text.fields["title"])]
        self.shown = mentions[self._best_mentions()]
        """The mention that spells each candidate."""

    @cached_property
    def counts(self) -> NDArray[np.float64]:
        """Weighted mentions, by field of `Text.fields`, `Kind` and candidate."""
        text, shape = self.text, (len(self.text.fields), len(Kind), len(self.keys))
        passages = self._passages[self.mentions.firsts]
        fields = np.repeat(np.arange(len(text.fields)), [len(numbers) for numbers in text.fields.values()])[passages]
        cells = np.ravel_multi_index((fields, self.mentions.kinds, self.groups), shape)
        weights = np.array([_weight(passage) for passage in text.passages], np.float64)[passages]
        return np.bincount(cells, weights, np.prod(shape)).astype(np.float64).reshape(shape)

    @cached_property
    def first_tokens(self) -> Indices:
        return self._least(self.mentions.firsts)

    def spellings(self, chosen: Indices) -> list[str]:
        string, starts, ends = self.text.string, self.text.tokens.starts, self.text.tokens.ends
        shown = self.shown[chosen]
        spellings = []
        for first, last, lead in zip(shown.firsts.tolist(), shown.lasts.tolist(), shown.leads.tolist(), strict=True):
            front = "" if lead == NO_LEAD else string[starts[lead] : ends[lead]]
            phrase = " ".join(f"{front} {string[starts[first] : ends[last]]}".split())
            spellings.append(self._plain_case(phrase, in_title=first < self._title_end))
        return spellings

    def _plain_case(self, phrase: str, in_title: bool) -> str:
        """Lower case, but for acronyms, formulae and German nouns."""
        if phrase.isupper() and (" " in phrase or (in_title and self.text.patent.title.isupper())):
            return phrase.lower()
        return phrase if self.language == "de" else _CAPITALISED.sub(lambda word: word[0].lower(), phrase)

    def _least(self, values: Indices) -> Indices:
        """The least value among each candidate's mentions."""
        least = np.full(len(self.keys), np.iinfo(np.intp).max)
        np.minimum.at(least, self.groups, values)
        return least

    def _best_mentions(self) -> Indices:
        """Prefers a long form to its acronym, running text to capitals and titles, and then the singular."""
        firsts, lasts, words = self.mentions.firsts, self.mentions.lasts, self.words
        capitals = words.is_capitals[firsts] & words.is_capitals[lasts]
        acronym = (firsts == lasts) & words.has_capital[firsts] & (self.language != "de")
        inflected = np.isin(
            words.letter(-1)[lasts], [ord(ending) for ending in ("sn" if self.language == "de" else "s")]
        )
        faults = 8 * acronym + 4 * capitals + 2 * (firsts < self._title_end) + inflected
        return self._least(faults * len(faults) + np.arange(len(faults))) % max(len(faults), 1)
