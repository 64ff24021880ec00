"""Ranks candidates by where they are mentioned, how rare they are, and their form."""

import numpy as np

from priorlight.enrich.keywords.candidates import Candidates
from priorlight.enrich.keywords.rarity import KeywordModel
from priorlight.enrich.terms.tagger import Floats
from priorlight.enrich.terms.words import Class, before
from priorlight.enrich.text import Text
from priorlight.patent import Section

_SECTION_WEIGHTS: dict[Section | None, float] = {
    "technical_field": 3,
    "summary": 2,
    "background": 1,
    "drawings": 0.5,
    "examples": 0.5,
    "methods": 0.5,
    "statements": 0,
    "references": 0,
    "sequences": 0,
}
"""What a mention in the description counts for. In other sections it counts for 1."""
_TABLE_WEIGHT = 0.1


def _passage_weights(text: Text) -> Floats:
    return np.array(
        [
            _TABLE_WEIGHT if passage.kind == "table" else _SECTION_WEIGHTS.get(passage.section, 1)
            for passage in text.passages
        ],
        np.float32,
    )


def features(candidates: Candidates, model: KeywordModel) -> Floats:
    """A row for each feature, with a column for each candidate."""
    text, words, mentions, shown = candidates.text, candidates.words, candidates.mentions, candidates.shown
    size = len(candidates.keys)
    passages = np.repeat(np.arange(len(text.passages)), np.diff(text.passage_tokens))[mentions.firsts]
    fields = np.repeat(np.arange(len(text.fields)), [len(numbers) for numbers in text.fields.values()])[passages]
    cells = (fields * 2 + mentions.whole) * size + candidates.groups
    counts = np.bincount(cells, _passage_weights(text)[passages], len(text.fields) * 2 * size).reshape(-1, 2, size)
    nested, whole = counts.sum(axis=0)

    word_rarity = model.rarity(candidates.phrase_keys.distinct)[words.distinct_at] * ~words.is_symbol
    sums = np.cumsum(word_rarity, dtype=np.float64)
    mean_rarity = (sums[shown.lasts] - before(sums)[shown.firsts]) / candidates.lengths
    rarity = model.rarity(candidates.keys)
    single = shown.firsts == shown.lasts
    generic = words.of(Class.GENERIC)
    return np.array(
        [
            *np.log1p(counts.sum(axis=1)),
            counts[0, 1] > 0,
            counts[1, 1] > 0,
            whole / (whole + nested + 0.1),
            whole == 0,
            (whole == 0) & single,
            np.log1p(candidates.least(mentions.firsts) / 10),
            np.sqrt(rarity),
            np.sqrt(rarity) * single,
            np.sqrt(mean_rarity),
            np.sqrt(word_rarity[shown.firsts]),
            np.sqrt(word_rarity[shown.lasts]),
            single,
            candidates.lengths == 3,
            candidates.lengths > 3,
            generic[shown.firsts],
            generic[shown.lasts],
            candidates.defined,
        ],
        np.float32,
    )
