"""Turns a request into the weighted elements to search for."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from priorlight.enrich.claims import Claim, lineage, read_claims
from priorlight.enrich.claims.dependencies import LABEL, REFERENCE
from priorlight.enrich.claims.elements import Part, split_claim
from priorlight.enrich.keywords.rarity import word_rarity
from priorlight.enrich.sentences import sentence_starts
from priorlight.enrich.terms import find_terms
from priorlight.errors import InputError, TooLargeError
from priorlight.patent import Passage, Patent
from priorlight.query.words import Words
from priorlight.search.novelty.answers import WeightedElement
from priorlight.search.novelty.features import Features, features
from priorlight.search.novelty.requests import MOST_ELEMENTS, EditedElement, NoveltyRequest

_PART_WEIGHTS: dict[Part, float] = {"preamble": 0.7, "known": 0.6, "limitation": 1.0}
_COMMONEST = 0.1
_REPEATED = 0.3
"""What is left of a word's weight when an earlier element has had it."""
_IN_TERM = 1.3
"""A word of a technical term tells more than it would alone: `control valve`."""
_VALUE_WEIGHT = 0.8
"""A value distinguishes as much as a rare word."""
_MOST_REPEATS = 4
_LEAST_SHARE = 0.01
_NEXT_CLAIM = re.compile(r"(?<=[.)])\n(?=(?:claim\s*)?\d{1,4}\s?[.:]\s)", re.IGNORECASE)


@dataclass(slots=True)
class Subject:
    elements: list[WeightedElement] = field(default_factory=list)
    features: list[Features] = field(default_factory=list)
    text: str = ""
    """What retrieval looks for."""
    number: int | None = None
    warnings: list[str] = field(default_factory=list)


def subject_of(request: NoveltyRequest, patent: Patent | None) -> Subject:
    if request.elements:
        return _edited(request.elements)
    if request.claim:
        claims = read_claims([_pasted(text) for text in _NEXT_CLAIM.split(_tidied(request.claim))])
        # Someone who pastes a claim after its parents means that claim.
        whole = len(lineage(claims[-1], claims)) == len(claims) and not claims[-1].cancelled
        claim = claims[-1] if whole and not request.claim_number else _chosen(claims, request.claim_number, "The text")
        subject = claim_subject(claim, claims)
        if not whole and not request.claim_number:
            subject.warnings.append(
                f"Of the pasted claims, claim {claim.number} was searched. Name another in claim_number."
            )
    elif patent:
        claims = claims_of(patent)
        subject = claim_subject(_chosen(claims, request.claim_number, patent.id), claims)
    else:
        return Subject()
    if not subject.elements:
        raise InputError("The claim has no word to search for. Give its text in claim, or its number in claim_number.")
    if len(subject.elements) > MOST_ELEMENTS:
        raise TooLargeError(f"The claim has over {MOST_ELEMENTS} elements. Give those that matter in elements.")
    return subject


def claims_of(patent: Patent) -> list[Claim]:
    """Of claims in several languages, the English ones."""
    return read_claims([claim for claim in patent.claims if claim.language == "en"] or patent.claims)


def claim_subject(claim: Claim, claims: Sequence[Claim]) -> Subject:
    """The elements of the claim's ancestors, then its own."""
    line = lineage(claim, claims)
    subject = Subject(number=claim.number, warnings=_lineage_warnings(line))
    for member in line:
        for element in split_claim(member.passage.text, member.passage.breaks):
            found = features(element.text)
            if (found.all_words() or found.quantities) and not _only_refers(element.text, subject.features):
                subject.elements.append(
                    WeightedElement(element.text, 0, False, element.part, element.level, member.number)
                )
                subject.features.append(found)
    subject.elements = _with_weights(subject.elements, _distinctiveness(subject.elements, subject.features))
    subject.text = "\n".join(found.text for found in subject.features)
    return subject


def _only_refers(text: str, earlier: Sequence[Features]) -> bool:
    """True of "The kettle of claim 1, further comprising", once the kettle is among the elements."""
    if not earlier or not (reference := REFERENCE.search(text)):
        return False
    head, known = features(text[: reference.start()]), {word for one in earlier for word in one.words}
    return (head.is_formal or head.words.keys() <= known) and features(text[reference.end() :]).is_formal


def _tidied(text: str) -> str:
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))


def _pasted(text: str) -> Passage:
    """Free text has an element for each sentence."""
    return Passage(text, breaks=[] if LABEL.match(text) else sentence_starts(Passage(text)))


def _chosen(claims: Sequence[Claim], number: int | None, owner: str) -> Claim:
    live = [claim for claim in claims if not claim.cancelled]
    if not live:
        raise InputError(f"{owner} has no live claim. Give the text to search for in claim, or a document in like.")
    if chosen := next((claim for claim in live if number in (None, claim.number)), None):
        return chosen
    raise InputError(
        f"{owner} has no live claim {number}. Its live claims run from {live[0].number} to {live[-1].number}."
    )


def _lineage_warnings(line: Sequence[Claim]) -> list[str]:
    warnings = [
        f"Claim {child.number} refers to several claims. It was searched with claim {parent.number}."
        for parent, child in pairwise(line)
        if len(child.parents) > 1
    ]
    label = LABEL.match(text := line[0].passage.text)
    if reference := REFERENCE.search(text, label.end() if label else 0):
        warnings.append(
            f'The claim depends on "{reference[0]}", which is missing, so the parent\'s elements were not searched. '
            "Paste the parent above it, each with its number."
        )
    return warnings


def _edited(edits: Sequence[EditedElement]) -> Subject:
    found = [features(edit.text) for edit in edits]
    for place, one in enumerate(found, 1):
        if not (one.all_words() or one.quantities):
            raise InputError(f"Element {place} has no word to search for. Reword it or drop it.")
    elements = [WeightedElement(edit.text, 0, edit.required) for edit in edits]
    usual = [element.weight for element in _with_weights(elements, _distinctiveness(elements, found))]
    # An element with no weight is on the scale of those that have one.
    given = [(edit.weight, share) for edit, share in zip(edits, usual, strict=True) if edit.weight]
    scale = sum(weight for weight, _ in given) / max(_LEAST_SHARE, sum(share for _, share in given)) if given else 1
    weights = [share * scale if edit.weight is None else edit.weight for edit, share in zip(edits, usual, strict=True)]
    if not any(weights):
        raise InputError("Every element has the weight 0. Give at least one a weight.")
    elements = _with_weights(elements, weights)
    repeats = [_repeats(element, share) for element, share in zip(elements, usual, strict=True)]
    return Subject(
        elements, found, "\n".join(one.text for one, n in zip(found, repeats, strict=True) for _ in range(n))
    )


def _repeats(element: WeightedElement, usual_weight: float) -> int:
    """Retrieval sees one text, so an element that the user stresses is repeated in it."""
    stress = _MOST_REPEATS if element.required else element.weight / max(_LEAST_SHARE, usual_weight)
    return min(_MOST_REPEATS, max(round(stress), element.weight > 0))


def _distinctiveness(elements: Sequence[WeightedElement], found: Sequence[Features]) -> list[float]:
    """An element distinguishes by the rare words, technical terms and values that it brings into the claim."""
    seen: set[str] = set()
    weights = []
    text = "\n".join(one.text for one in found)
    in_terms = {word for term in find_terms(text) for word in Words(text[term.start : term.end]).folded}
    for element, one in zip(elements, found, strict=True):
        total = sum(
            _rarity(word) * (_REPEATED if word in seen else _IN_TERM if word in in_terms else 1) for word in one.words
        )
        # A group is as easy to disclose as its commonest alternative.
        total += min((sum(map(_rarity, words)) for words in one.alternatives), default=0)
        weights.append(math.sqrt(total + _VALUE_WEIGHT * len(one.quantities)) * _PART_WEIGHTS[element.part])
        seen.update(one.words)
    limiting = [0 if one.is_formal else weight for one, weight in zip(found, weights, strict=True)]
    return limiting if any(limiting) else weights


def _rarity(word: str) -> float:
    return _COMMONEST + word_rarity(word)


def _with_weights(elements: Sequence[WeightedElement], weights: Sequence[float]) -> list[WeightedElement]:
    total = sum(weights)
    return [replace(element, weight=weight / total) for element, weight in zip(elements, weights, strict=True)]
