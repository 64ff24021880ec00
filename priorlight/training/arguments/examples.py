"""Gathers sentences to learn from: a few with sure labels, and many that have only the heading above them."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import batched
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel
from scipy.sparse import csr_array

from priorlight.enrich import sections
from priorlight.enrich.arguments import LABELS, Sentences, candidates, sentence_features
from priorlight.enrich.sections.headings import find_headings
from priorlight.enrich.text import Text
from priorlight.patent import Passage, Patent

MODEL_LABELS = Path(__file__).parent / "model-labels.tsv"
"""Sentences that a language model labelled, by digest. They count when the input holds them."""

_ROLE_HEADING = re.compile(
    r"(?P<solution>solution|means|lösung)|(?P<advantage>effect|advantage|vorteil|avantage)", re.IGNORECASE
)
_PROBLEM_HEADING = re.compile(r"probl[eè]m|aufgabe", re.IGNORECASE)
_UNKNOWN = -1


class LabelledText(BaseModel):
    text: str
    role: Literal["none", "problem", "solution", "advantage"]


def digest(sentence: str) -> str:
    return hashlib.blake2b(sentence.strip().encode(errors="replace"), digest_size=6).hexdigest()


@dataclass(slots=True)
class Pile:
    rows: list[csr_array] = field(default_factory=list)
    labels: list[int] = field(default_factory=list)


def _heading_roles(text: Text) -> list[int]:
    """For each passage, the role that the heading above it names: `Solution to Problem`, `Advantageous Effects`."""
    description, role = text.patent.description, _UNKNOWN
    headings, roles = find_headings(description), [_UNKNOWN] * text.fields["description"].start
    for number, passage in enumerate(description):
        if number in headings:
            role = _UNKNOWN
            if headings[number].section == "summary" and not headings[number].run_in:
                found = _ROLE_HEADING.search(passage.text)
                name = found.lastgroup if found else "problem" if _PROBLEM_HEADING.search(passage.text) else None
                role = LABELS.index(name) if name else _UNKNOWN
        roles.append(role)
    return roles


class Examples:
    def __init__(self) -> None:
        self.sure, self.weak = Pile(), Pile()
        lines = (line.split("\t") for line in MODEL_LABELS.read_text().splitlines())
        self._awaited = {key: LABELS.index(label) for key, label in lines}

    def _add(self, text: Text, sentences: Sentences, roles: Sequence[int], pile: Pile) -> None:
        """Puts each sentence in `pile` with its passage's role, unless it has a model label."""
        starts = text.sentence_starts.tolist()
        keys = (digest(text.string[starts[n] : starts[n + 1]]) for n in sentences.numbers.tolist())
        sure = np.array([self._awaited.pop(key, _UNKNOWN) for key in keys], np.intp)
        others = np.where(sure == _UNKNOWN, np.take(roles, sentences.passages), _UNKNOWN)
        for labels, target in ((sure, self.sure), (others, pile)):
            if (taken := labels != _UNKNOWN).any():
                target.rows.append(sentence_features(text, sentences.only(taken)).tocsr())
                target.labels += labels[taken].tolist()

    def add_patents(self, patents: Iterable[Patent]) -> None:
        for text in map(Text, patents):
            sections.apply([text])
            self._add(text, candidates(text), _heading_roles(text), self.weak)

    def add_excerpts(self, rows: Iterable[LabelledText], *, sure: bool) -> None:
        for batch in batched(rows, 500, strict=False):
            text = Text(Patent("excerpts", description=[Passage(row.text) for row in batch]))
            roles = [LABELS.index(row.role) for row in batch]
            self._add(text, candidates(text), roles, self.sure if sure else self.weak)
