"""Chooses the likeliest run of sections, given the model's scores and the headings.

The model has two states for each section: its first paragraph, which has telling words, and the rest.
"""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from priorlight.enrich.linear import Floats
from priorlight.enrich.sections.headings import SECTIONS, Heading
from priorlight.enrich.tokens import Indices
from priorlight.patent import Section

STATES = [f"{section} {place}" for section in SECTIONS for place in ("first", "rest")]
IMPOSSIBLE = np.float32(-1e4)

_SECTION_OF = np.arange(len(STATES)) // 2
_USUAL: set[Section] = {"technical_field", "background", "summary", "drawings", "detailed_description"}
_BRIEF: set[Section] = {"drawings", "methods", "statements", "references", "sequences", "applicability"}
_UNANNOUNCED_COST = 6.0
"""What it costs, in log odds, to change section without a heading in a description that has headings."""


def _moves(transitions: Floats, headed: set[Section]) -> Floats:
    """The score of each move between states where there is no heading.

    Headings are trusted: the model may only supply a section whose heading is missing, or end a brief section.
    """
    if not headed:
        return transitions
    missing = (_USUAL if "detailed_description" in headed else _USUAL | {"examples"}) - headed
    allowed = np.array([[new in missing or old in _BRIEF for new in SECTIONS] for old in SECTIONS])
    costs = np.where(allowed, np.float32(-_UNANNOUNCED_COST), IMPOSSIBLE)
    np.fill_diagonal(costs, 0)
    return transitions + costs[np.ix_(_SECTION_OF, _SECTION_OF)]


def _best_path(scores: Floats, moves: Floats) -> Indices:
    """Viterbi's algorithm."""
    totals, into = scores.copy(), np.ascontiguousarray(moves.T)
    for before, total in pairwise(totals):
        total += (into + before).max(axis=1)
    path = [totals[-1].argmax()]
    for total in totals[-2::-1]:
        path.append((total + into[path[-1]]).argmax())
    return np.array(path[::-1])


def best_sections(scores: Floats, tables: Mapping[str, Floats], openings: Mapping[int, Heading]) -> list[Section]:
    """A section for each row of `scores`. `openings` gives the heading that stands before some of the rows."""
    moves = _moves(tables["transitions"], {heading.section for heading in openings.values()})
    starts = sorted({0, *openings})
    sections: list[Section] = []
    for start, end in zip(starts, [*starts[1:], len(scores)], strict=True):
        block = scores[start:end].copy()
        if start in openings:
            named = np.equal(_SECTION_OF, SECTIONS.index(openings[start].section))
            if moves[named][:, ~named].max() < IMPOSSIBLE / 2:  # there is no way out, as in most of a patent
                sections += [openings[start].section] * len(block)
                continue
            block[0] = np.where(named, 0, IMPOSSIBLE)
        else:
            block[0] += tables["starts"]
        sections += [SECTIONS[section] for section in _SECTION_OF[_best_path(block, moves)]]
    return sections
