"""Marks the sentences of the abstract and description that state a problem, a solution or an advantage."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import cast

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.special import softmax

from priorlight.enrich.linear import Features, LinearModel, magnitude, spans
from priorlight.enrich.resources import data_files, fingerprint, model_path
from priorlight.enrich.sections.headings import SECTIONS
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices, mix
from priorlight.enrich.wordtable import GLOSSARY, WordTable, named_lists, plain_words
from priorlight.patent import Argument, Role

MODEL = "arguments.safetensors"
CUES = "argument-cues.txt"
LABELS = ["none", "problem", "solution", "advantage"]

_FEWEST_TOKENS = 5
_FEWEST_PASSAGES = 4
"""A shorter description is an excerpt, and its sections say nothing about its sentences."""
_LISTS = {"drawings", "statements", "references", "sequences"}
_ABSTRACT, _EXCERPT = len(SECTIONS), len(SECTIONS) + 1


@dataclass(slots=True)
class Sentences:
    """The sentences of a `Text` that could be arguments."""

    numbers: Indices
    passages: Indices
    contexts: Indices
    """A number for the section or other place in which each stands."""

    def only(self, chosen: NDArray[np.bool]) -> Sentences:
        return Sentences(self.numbers[chosen], self.passages[chosen], self.contexts[chosen])


def candidates(text: Text) -> Sentences:
    excerpt = len(text.patent.description) < _FEWEST_PASSAGES
    contexts = np.full(len(text.passages), -1)
    contexts[text.fields["abstract"]] = _ABSTRACT
    for number, passage in zip(text.fields["description"], text.patent.description, strict=True):
        if passage.kind == "text" and (excerpt or passage.section not in _LISTS):
            contexts[number] = _EXCERPT if excerpt or not passage.section else SECTIONS.index(passage.section)
    passages = text.passages_at(text.sentence_starts[:-1])
    numbers = np.flatnonzero((contexts[passages] >= 0) & (np.diff(text.sentence_tokens) >= _FEWEST_TOKENS))
    return Sentences(numbers, passages[numbers], contexts[passages[numbers]])


@cache
def _cues() -> WordTable:
    listed = {word: kind for kind, words in named_lists(CUES) for word in words}
    inflected = {
        form: kind
        for word, kind in listed.items()
        for form in (word + "s", word + "ly", word.removesuffix("e") + "ed", word.removesuffix("e") + "ing")
    }
    return WordTable(inflected | listed)


def sentence_features(text: Text, sentences: Sentences) -> coo_array:
    starts = text.sentence_tokens[sentences.numbers]
    lengths = text.sentence_tokens[sentences.numbers + 1] - starts
    places, items = spans(starts, lengths)
    all_words = plain_words(text)
    words, weights = all_words[places], (2 / np.sqrt(lengths + 8, dtype=np.float32))[items]
    features = Features(len(starts))
    features.add(words, items, weights)
    features.add(mix(words, all_words.take(places + 1, mode="clip")), items, weights)

    found, kinds = _cues().find(words)
    owners, strengths = items[found], np.minimum(2.5 * weights[found], 1)
    features.add(kinds, owners, strengths)
    for step in (1, 2):  # "prevents damage" is good, and "cannot prevent damage" is bad
        near = np.flatnonzero((owners[:-step] == owners[step:]) & (found[step:] - found[:-step] <= 8))
        features.add(mix(kinds[near], kinds[near + step]), owners[near], strengths[near] / step)
    features.add(mix(kinds, words[found - 1]), owners, strengths / 2)
    features.add(mix(kinds, sentences.contexts[owners].astype(np.uint64)), owners, strengths / 2)

    first, contexts = all_words[starts], sentences.contexts.astype(np.uint64)
    opens = text.sentence_starts[sentences.numbers] == text.passage_starts[sentences.passages]
    features.add_each(first, mix(first, all_words[starts + 1]), magnitude(lengths), contexts, 2 * contexts + opens)
    return features.matrix()


@cache
def current_model() -> LinearModel:
    return LinearModel.load(model_path(MODEL))


def mark(text: Text, model: LinearModel) -> None:
    for passage in text.passages:
        passage.arguments = []
    sentences = candidates(text)
    chances = softmax(model.scores(sentence_features(text, sentences)), axis=1)
    labels = chances.argmax(axis=1)
    for row in np.flatnonzero(labels):
        number, owner = sentences.numbers[row], sentences.passages[row]
        passage = text.passages[owner]
        start, end = (text.sentence_starts[number : number + 2] - text.passage_starts[owner]).tolist()
        role, chance = cast(Role, model.labels[labels[row]]), round(float(chances[row, labels[row]]), 3)
        passage.arguments.append(Argument(start, start + len(passage.text[start:end].rstrip()), role, chance))


def apply(texts: Sequence[Text]) -> None:
    for text in texts:
        mark(text, current_model())


@cache
def version() -> str:
    return fingerprint(2, model_path(MODEL), *data_files(CUES), *data_files(GLOSSARY))
