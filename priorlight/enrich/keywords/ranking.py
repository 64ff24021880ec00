"""Ranks candidates by where they are mentioned, how rare they are, and their form."""

import numpy as np

from priorlight.enrich.keywords.candidates import Candidates
from priorlight.enrich.keywords.mentions import Kind
from priorlight.enrich.keywords.rarity import KeywordModel
from priorlight.enrich.terms.tagger import Floats
from priorlight.enrich.terms.words import Class, Mask, before
from priorlight.enrich.tokens import Indices

_BODY_WEIGHT = 0.5
"""The weights are learned from keywords of titles and abstracts, so they undervalue the claims and description."""
_LEAST_ALONE = 0.05  # a part that stands alone less often than this does so by a slip of the tagger
_MOST_CHARACTERS = 80  # longer ones are sequences and systematic names
_SOFTENING = 5  # without it, all but the first few scores would round to 0
_LONG_DOCUMENT = 5000  # tokens; in so many, a phrase needs two mentions in the description


def rank(candidates: Candidates, model: KeywordModel, size: int) -> tuple[Indices, list[float]]:
    """The best candidates, and their scores as shares of the first's."""
    claims, description = np.log1p(candidates.counts[2:, Kind.WHOLE])
    scores = model.weights @ features(candidates, model) + _BODY_WEIGHT * (claims + description)
    tokens, shown = candidates.words.tokens, candidates.shown
    readable = tokens.ends[shown.lasts] - tokens.starts[shown.firsts] <= _MOST_CHARACTERS
    chosen = np.flatnonzero(eligible(candidates, model) & readable)
    best = chosen[np.argsort(-scores[chosen], kind="stable")[:size]]
    shares = np.exp((scores[best] - scores[best[:1]]) / _SOFTENING)
    return best, shares.round(3).clip(0.001).tolist()


def eligible(candidates: Candidates, model: KeywordModel) -> Mask:
    """Leaves out fragments, and what the description alone mentions in passing or as boilerplate."""
    by_field, by_kind = candidates.counts.sum(axis=1), candidates.counts.sum(axis=0)
    stands_alone = by_kind[Kind.WHOLE] + by_kind[Kind.SUBJECT] > _LEAST_ALONE * by_kind[Kind.PART]
    dwelt_on = by_field[-1] >= 2 * min(1, len(candidates.words.tokens) / _LONG_DOCUMENT)
    wanted: Mask = stands_alone & (by_field[:-1].any(axis=0) | (dwelt_on & ~model.is_boilerplate(candidates.keys)))
    return wanted


def features(candidates: Candidates, model: KeywordModel) -> Floats:
    """A row for each feature, with a column for each candidate."""
    words, firsts, lasts = candidates.words, candidates.shown.firsts, candidates.shown.lasts
    whole, subject, part = candidates.counts.sum(axis=0)
    in_title, in_abstract = candidates.counts[:2, Kind.WHOLE] > 0
    lengths, single = candidates.shown.lengths(words), firsts == lasts
    word_rarity = np.sqrt(model.rarity(candidates.phrase_keys.distinct))[words.distinct_at] * ~words.is_symbol
    sums = np.cumsum(word_rarity, dtype=np.float64)
    rarity = np.sqrt(model.rarity(candidates.keys))
    generic, category = words.of(Class.GENERIC), words.of(Class.CATEGORY)
    return np.array(
        [
            *np.log1p(candidates.counts.sum(axis=1)),
            in_title,
            in_abstract,
            whole / (whole + subject + part + 0.1),
            whole == 0,
            subject > 0,
            np.log1p(candidates.first_tokens / 10),
            rarity,
            rarity * single,
            rarity == 1,
            (sums[lasts] - before(sums)[firsts]) / lengths,
            word_rarity[firsts],
            word_rarity[lasts],
            single,
            lengths == 3,
            lengths > 3,
            generic[firsts],
            generic[lasts],
            category[lasts],
        ],
        np.float32,
    )
