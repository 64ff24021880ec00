"""Scores every element against every stretch of text, and writes the chart."""

from collections.abc import Sequence

import numpy as np

from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.enrich.embeddings.vectors import Matrix
from priorlight.search.novelty import ranges
from priorlight.search.novelty.answers import Excerpt, RangeComparison, Row, Verdict, WeightedElement
from priorlight.search.novelty.features import Features
from priorlight.search.novelty.reading import Reading, Stretch
from priorlight.search.novelty.wordmatch import word_credits

_DISCLOSED, _PARTLY_DISCLOSED = 0.78, 0.48
"""The scores from which an element has each verdict."""

_WORDS_SHARE = 0.85
"""How much of a score comes from the share of the element's words that are there. The rest is the cosine."""
_VALUES_SHARE = 0.4
"""How much of its score a passage loses when it has none of the element's values."""
_KEY_SHARE = 0.08
"""A word with this share of an element's weight must itself be there for the element to be disclosed."""
_PASSAGES = 3


class Comparison:
    """`scores` has a row for each stretch of the reading and a column for each element, from 0 to 1."""

    def __init__(self, elements: Sequence[WeightedElement], features: Sequence[Features], reading: Reading) -> None:
        self.reading = reading
        self._elements, self._features = elements, features
        words = list(dict.fromkeys(word for one in features for word in one.all_words()))
        self._columns = {word: column for column, word in enumerate(words)}
        self._credits = word_credits(words, reading)
        cosines = np.maximum(reading.vectors @ static_encoder().encode([one.text for one in features]).T, 0)
        self.scores = np.empty_like(cosines)
        for column, one in enumerate(features):
            self.scores[:, column] = self._scored(one, cosines[:, column])

    def chart(self, document: int) -> list[Row]:
        span = self.reading.documents[document]
        order = np.argsort(-self.scores[span], axis=0, kind="stable")[:_PASSAGES] + span.start
        return [self._row(column, numbers) for column, numbers in enumerate(order.T.tolist())]

    def _scored(self, features: Features, cosines: Matrix) -> Matrix:
        coverage = [self._coverage(words) for words in features.readings()]
        scores = np.ones_like(cosines)  # an element that is only a value stands or falls by it
        if features.all_words():
            scores = _WORDS_SHARE * np.max(coverage, axis=0) + (1 - _WORDS_SHARE) * cosines
        if features.quantities:
            share = _VALUES_SHARE if features.all_words() else 1
            scores *= 1 - share * (1 - self._value_credits(features))
        return scores

    def _coverage(self, words: dict[str, float]) -> Matrix:
        weights = np.array(list(words.values()), np.float32)
        shares: Matrix = self._credits[:, [self._columns[word] for word in words]] @ (weights / weights.sum())
        return shares

    def _value_credits(self, features: Features) -> Matrix:
        credits = np.zeros(len(self.reading.stretches), np.float32)
        for claimed in features.quantities:
            for number in self.reading.with_unit.get(claimed.unit, ()):
                credits[number] += ranges.CREDITS[ranges.closest(claimed, self.reading.stretches[number].quantities)[0]]
        return credits / len(features.quantities)

    def _row(self, column: int, numbers: list[int]) -> Row:
        text, features = self._elements[column].text, self._features[column]
        scores = {number: round(float(self.scores[number, column]), 3) for number in numbers}
        passages = [_excerpt(self.reading.stretches[number], score) for number, score in scores.items() if score]
        if not passages:
            return Row(text, 0, "not_disclosed", None, None, list(features.all_words()), _compared(features, None), [])
        best, compared = passages[0], _compared(features, self.reading.stretches[numbers[0]])
        missing = self._missing(features, numbers[0])
        verdict = _verdict(best.score, compared, missing)
        location, quoted = (None, None) if verdict == "not_disclosed" else (best.location, best.text)
        return Row(text, best.score, verdict, location, quoted, list(missing), compared, passages)

    def _missing(self, features: Features, number: int) -> dict[str, float]:
        """The words that the stretch lacks, each with its share of the weight, for the alternative that lacks least."""

        def lacking(words: dict[str, float]) -> dict[str, float]:
            total, credits = sum(words.values()), self._credits[number]
            return {word: weight / total for word, weight in words.items() if credits[self._columns[word]] < 1}

        return min(map(lacking, features.readings()), key=lambda shares: sum(shares.values()))


def element_score(chart: Sequence[Row], elements: Sequence[WeightedElement]) -> float:
    """The weighted mean of each element's best passage."""
    return sum(row.score * element.weight for row, element in zip(chart, elements, strict=True))


def _verdict(score: float, compared: Sequence[RangeComparison], missing: dict[str, float]) -> Verdict:
    has_values = all(one.relation in ("inside", "overlap") for one in compared)
    if score >= _DISCLOSED and has_values and max(missing.values(), default=0) < _KEY_SHARE:
        return "disclosed"
    return "partly_disclosed" if score >= _PARTLY_DISCLOSED else "not_disclosed"


def _compared(features: Features, stretch: Stretch | None) -> list[RangeComparison]:
    compared = []
    for claimed in features.quantities:
        relation, found = ranges.closest(claimed, stretch.quantities if stretch else ())
        written = stretch.passage.text[found.start : found.end] if stretch and found else None
        compared.append(RangeComparison(features.text[claimed.start : claimed.end], written, relation))
    return compared


def _excerpt(stretch: Stretch, score: float) -> Excerpt:
    place = stretch.location
    return Excerpt(score, str(place), stretch.text, place.field, place.index, stretch.start, stretch.end)
