"""Picks the phrases that say what a document or its claims are about."""

from collections.abc import Sequence
from functools import cache

from priorlight.enrich import terms
from priorlight.enrich.keywords.candidates import Candidates
from priorlight.enrich.keywords.ranking import rank
from priorlight.enrich.keywords.rarity import MODEL, keyword_model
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


def _keywords(text: Text) -> list[Keyword]:
    if not len(text.tokens):
        return []
    candidates = Candidates(text, noun_phrases(text))
    best, scores = rank(candidates, keyword_model(), MOST_KEYWORDS)
    return list(map(Keyword, candidates.spellings(best), scores, strict=True))
