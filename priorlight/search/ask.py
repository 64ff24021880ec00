"""Answers a question about one document: picks the likeliest passages, then has a transformer read them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import expit

from priorlight.enrich.answers import Span, current_answerer
from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.enrich.embeddings.vectors import Matrix
from priorlight.enrich.resources import data_lines
from priorlight.patent import Patent, TextField
from priorlight.search.novelty.reading import Reading, Stretch

_READ_CHARACTERS = 6000
"""What the default model reads in about a second on two cores."""
_READ_STRETCHES = 12
_ROLE_WEIGHT = 0.5
_RETRIEVAL_WEIGHT = 8
"""In log odds. The reader is often sure of a span in a passage that is about something else."""


@dataclass(slots=True, frozen=True)
class Answer:
    text: str
    score: float
    """The model's confidence that this span, and not nothing, answers the question: from 0.5 to 1."""
    location: str
    field: TextField
    index: int
    paragraph: str
    start: int
    end: int


@dataclass(slots=True, frozen=True)
class Reply:
    answer: Answer | None
    """Null when none of the passages that were read answers the question."""
    others: list[Answer]
    read: list[str]
    """The places of the passages that were read, likeliest first."""


def ask(patent: Patent, question: str) -> Reply:
    answerer = current_answerer()
    likeliest = list(_likeliest(Reading([patent]), question))
    ranked = [
        (span.margin + _RETRIEVAL_WEIGHT * relevance, _answer(stretch, span))
        for relevance, stretch in likeliest
        if (span := answerer.answer(question, stretch.text))
    ]
    answers = [answer for _, answer in sorted(ranked, key=lambda pair: -pair[0])]
    places = dict.fromkeys(str(stretch.location) for _, stretch in likeliest)
    return Reply(answers[0] if answers else None, answers[1:], list(places))


def _likeliest(reading: Reading, question: str) -> Iterator[tuple[float, Stretch]]:
    relevance = reading.cosines(question) + _coverage(reading, question) + _ROLE_WEIGHT * _argues(reading, question)
    order = [number for number in np.argsort(-relevance, kind="stable") if _is_prose(reading.stretches[number])]
    room = _READ_CHARACTERS
    for number in order[:_READ_STRETCHES]:
        if (room := room - len(reading.texts[number])) < 0:
            return
        yield float(relevance[number]), reading.stretches[number]


def _is_prose(stretch: Stretch) -> bool:
    return stretch.passage.kind != "heading"


def _coverage(reading: Reading, question: str) -> Matrix:
    """The share of the question's words in each stretch. Words that are all over the document count little."""
    encoder = static_encoder()
    words = encoder.vocabulary.bags([question]).indices
    has = reading.bags[:, words].sign()
    rarity = np.log((has.shape[0] + 1) / (has.sum(axis=0) + 0.5))
    weights = rarity * np.linalg.norm(encoder.table[words], axis=1)
    shares: Matrix = has @ weights / (weights.sum() or 1)
    return shares


def _argues(reading: Reading, question: str) -> Matrix:
    """How surely each stretch states the problem, solution or advantage that the question asks for."""
    roles = {_roles().get(word) for word in re.findall(r"\w+", question.lower())}

    def surest(stretch: Stretch) -> float:
        inside = (one for one in stretch.passage.arguments if stretch.start <= one.start < stretch.end)
        return max((one.probability for one in inside if one.role in roles), default=0)

    return np.array(list(map(surest, reading.stretches)), np.float32)


@cache
def _roles() -> dict[str, str]:
    lines = (line.partition(":") for _, line in data_lines("question-roles.txt"))
    return {word: role for role, _, words in lines for word in words.split()}


def _answer(stretch: Stretch, span: Span) -> Answer:
    place, paragraph = stretch.location, stretch.passage.text
    start, end = stretch.start + span.start, stretch.start + span.end
    score = round(float(expit(span.margin)), 3)
    return Answer(paragraph[start:end], score, str(place), place.field, place.index, paragraph, start, end)
