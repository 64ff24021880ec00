"""Trains the section model. Descriptions' own headings are the labels; the model sees only the paragraphs."""

from collections.abc import Iterable

import numpy as np
from pydantic import BaseModel
from scipy.sparse import vstack

from priorlight.enrich.linear import LinearModel
from priorlight.enrich.sections import paragraphs
from priorlight.enrich.sections.features import passage_features
from priorlight.enrich.sections.headings import SECTIONS, find_headings
from priorlight.enrich.sections.sequence import IMPOSSIBLE, STATES
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices
from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.training.linear import fit_softmax

_MOST_OF_A_STATE = 16
"""The paragraphs of one state that are taken from one description, so that long ones do not rule."""
_RARE_MOVE = 0.002
"""A move that a smaller share of descriptions makes is ruled out: one long misread run could pay any finite cost."""


class HeldOut(BaseModel):
    id: str


def heading_states(patent: Patent) -> tuple[Indices, Indices] | None:
    """The description's paragraphs and the state of each, if its headings are full enough to be trusted."""
    headings = find_headings(patent.description)
    named = {heading.section for heading in headings.values()}
    if "background" not in named or named.isdisjoint({"detailed_description", "examples"}):
        return None
    numbers, section = paragraphs(patent.description, headings), None
    states: list[int] = []
    wanted = set(numbers)
    for number in range(len(patent.description)):
        if number in headings:
            section = SECTIONS.index(headings[number].section)
        if number in wanted and section is not None:
            states.append(2 * section + (bool(states) and states[-1] // 2 == section))
    return (np.array(numbers[-len(states) :]), np.array(states)) if states else None


def train_sections(patents: Iterable[Patent]) -> LinearModel:
    chance = np.random.default_rng(0)
    rows, labels = [], []
    starts, moves = np.zeros(len(STATES), np.float32), np.zeros((len(STATES), len(STATES)), np.float32)
    for numbers, states, patent in ((*found, patent) for patent in patents if (found := heading_states(patent))):
        starts[states[0]] += 1
        np.add.at(moves, (states[:-1], states[1:]), 1)
        taken = np.flatnonzero(chance.random(len(states)) * np.bincount(states)[states] < _MOST_OF_A_STATE)
        rows.append(passage_features(Text(patent), numbers).tocsr()[taken])
        labels.append(states[taken])
    if not rows:
        raise InputError("No description has headings for both its background and its body. Give some that do.")
    targets = np.eye(len(STATES), dtype=np.float32)[np.concatenate(labels)]
    shares = (moves + 0.5) / (moves + 0.5).sum(axis=1, keepdims=True)
    tables = {
        "priors": np.log((targets.sum(axis=0) + 1) / len(targets)) / 2,
        "starts": np.log((starts + 0.5) / starts.sum()),
        "transitions": np.where(moves > _RARE_MOVE * len(rows), np.log(shares), IMPOSSIBLE),
    }
    return LinearModel(STATES, fit_softmax(vstack(rows, "csr"), targets, epochs=3, rate=0.5), tables)
