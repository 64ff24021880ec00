"""Turns a document's raw scores into probabilities for a shortlist of main groups and their subclasses."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from priorlight.enrich.linear import Floats
from priorlight.enrich.tokens import Indices

SHORTLIST = 40


class Scores(NamedTuple):
    """Each has a row for each document."""

    subclasses: Floats
    """By the ridge regression on classified documents."""
    groups: Floats
    titles: Floats
    """The likeness to each main group's titles in the scheme."""
    title_topics: Floats
    """The same likeness, by `Topics`."""
    prototypes: Floats
    """The likeness, by `Topics`, to the sum of each main group's documents and titles."""
    subclass_counts: Floats
    """How many training documents have each code."""
    group_counts: Floats


class Network(NamedTuple):
    """A small network that weighs the signals for one code against each other."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def chances(self, signals: Floats) -> Floats:
        chances: Floats = expit(
            np.maximum(signals @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        )
        return chances


@dataclass(slots=True)
class Codes:
    subclasses: list[str]
    groups: list[str]
    parents: Indices
    """The number of each main group's subclass."""
    subclass_counts: Floats
    """How many training documents have each code."""
    group_counts: Floats


class Shortlist:
    """Arrays with a row for each document and a column for each of its likeliest main groups."""

    def __init__(self, scores: Scores, codes: Codes) -> None:
        rough = scores.groups + scores.titles + 0.15 * (scores.subclasses[:, codes.parents] + scores.prototypes)
        size = min(SHORTLIST, len(codes.groups))
        self.groups: Indices = np.argpartition(rough, -size, axis=1)[:, -size:]
        self.subclasses: Indices = codes.parents[self.groups]
        self.siblings = self.subclasses[:, :, None] == self.subclasses[:, None, :]
        *own, group_counts = (
            np.take_along_axis(score, self.groups, 1)
            for score in (
                rough,
                scores.groups,
                scores.titles,
                scores.title_topics,
                scores.prototypes,
                scores.group_counts,
            )
        )
        subclass, subclass_counts = (
            np.take_along_axis(score, self.subclasses, 1) for score in (scores.subclasses, scores.subclass_counts)
        )
        family = [subclass, *(np.where(self.siblings, score[:, None, :], -1).max(axis=2) for score in own)]
        self._family = [*_with_leads(family), np.log1p(subclass_counts)]
        self._own = [*_with_leads(own), np.log1p(group_counts)]

    def group_signals(self) -> Floats:
        return np.stack([*self._own, *self._family], axis=2, dtype=np.float32)

    def subclass_signals(self, group_chances: Floats) -> Floats:
        """Signals for the subclass of each listed group: the same for all groups of one subclass."""
        chances = self.siblings * group_chances[:, None, :]
        evidence = [np.log(total + 1e-4) for total in (chances.sum(axis=2), chances.max(axis=2))]
        return np.stack([*_with_leads(evidence), *self._family], axis=2, dtype=np.float32)


def _with_leads(scores: list[Floats]) -> list[Floats]:
    """Each score, and how far it is behind the document's best."""
    return [signal for score in scores for signal in (score, score - score.max(axis=1, keepdims=True))]
