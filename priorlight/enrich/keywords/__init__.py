"""Picks the phrases that say what a document, its claims or an answer set is about."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from priorlight.enrich import terms
from priorlight.enrich.keywords.candidates import Candidates
from priorlight.enrich.keywords.ranking import rank
from priorlight.enrich.keywords.rarity import MODEL, keyword_model
from priorlight.enrich.keywords.variants import variant_key
from priorlight.enrich.resources import data_files, fingerprint, model_path
from priorlight.enrich.terms.phrases import noun_phrases
from priorlight.enrich.text import Text
from priorlight.enrich.wordforms import PLURALS, SPELLINGS
from priorlight.patent import Keyword, Patent

MOST_KEYWORDS = 100


def apply(texts: Sequence[Text]) -> None:
    for text in texts:
        text.patent.keywords = _keywords(text)


@cache
def version() -> str:
    return fingerprint(2, model_path(MODEL), *data_files(PLURALS), *data_files(SPELLINGS), *terms.sources())


def claim_keywords(patent: Patent) -> list[Keyword]:
    """The keywords of the claims alone."""
    return _keywords(Text(Patent(patent.id, language=patent.language, claims=patent.claims)))


def merge_keywords(lists: Iterable[Sequence[Keyword]]) -> list[Keyword]:
    """The keywords of an answer set, from those of its documents. Each is spelt as most of them spell it."""
    variants: defaultdict[str, list[Keyword]] = defaultdict(list)
    for keywords in lists:
        for keyword in keywords:
            variants[variant_key(keyword.text)].append(keyword)
    totals = {key: sum(keyword.score for keyword in same) for key, same in variants.items()}
    best = sorted(totals, key=lambda key: -totals[key])[:MOST_KEYWORDS]
    return [
        Keyword(
            Counter(keyword.text for keyword in variants[key]).most_common(1)[0][0],
            round(totals[key] / totals[best[0]], 3),
        )
        for key in best
    ]


def _keywords(text: Text) -> list[Keyword]:
    if not len(text.tokens):
        return []
    candidates = Candidates(text, noun_phrases(text))
    best, scores = rank(candidates, keyword_model(), MOST_KEYWORDS)
    return list(map(Keyword, candidates.spellings(best), scores, strict=True))
