"""Compiles proximity for one stored field.

The engine tries only the shortest match of an operand. So in "a b b c" it misses `(a ADJ3 b) ADJ c`, which needs the
second b. Wherever that can happen there are two rules, one that finds too little and one that finds too much, and
`search.prepare` reads the few documents on which they differ.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from priorlight.query.matching import Unit, unit_of
from priorlight.query.tree import Choice, Operand, Proximity, Range, Text, walk
from priorlight.query.words import STOP_WORDS
from priorlight.store import stream
from priorlight.store.engine import Json
from priorlight.store.operands import Operands, Piece, merged
from priorlight.store.rules import ANY_GAPS, any_of, in_order, lacking, repeated, together, token, where

_MARKERS = {Unit.WORD: stream.SENTENCE, Unit.SENTENCE: stream.SENTENCE, Unit.PARAGRAPH: stream.PARAGRAPH}


@dataclass(frozen=True, slots=True)
class Bounds:
    """Each interval of `lower` is a match, and each match holds an interval of `upper`."""

    lower: Json
    upper: Json

    @classmethod
    def exactly(cls, rule: Json) -> Bounds:
        return cls(rule, rule)

    @classmethod
    def over(cls, operands: Iterable[Bounds], lower: Json, upper: Json) -> Bounds:
        """The bounds of an operator that loses nothing itself."""
        return cls.exactly(lower) if all(operand.is_exact for operand in operands) else cls(lower, upper)

    @property
    def is_exact(self) -> bool:
        return self.lower is self.upper


def _within(rule: Json, node: Proximity) -> Json:
    """The intervals that lie in as many sentences or paragraphs as the operator allows."""
    marker = _MARKERS[unit_of(node)]
    if node.counts_words or node.distance == 1:
        return where(rule, "not_overlapping", token(marker))
    return lacking(rule, repeated(marker, node.distance))


def _away(rule: Json, other: Json, node: Proximity) -> Json:
    """The intervals that share no run of sentences or paragraphs, as long as the operator allows, with `other`."""
    marker, longest = _MARKERS[unit_of(node)], 1 if node.counts_words else node.distance
    for count in range(1, longest + 1):  # A short field has no run of the full length.
        rule = where(rule, "not_contained_by", where(repeated(marker, count + 1), "containing", other))
    return rule


def _close(first: Json, second: Json, node: Proximity, *, ordered: bool = True) -> Json:
    """Two rules at a distance that ADJ or NEAR allows, perhaps across sentences."""
    rule = (in_order if ordered else together)(first, second, max_gaps=node.longest_gap)
    if not node.skips_stop_words:
        return rule
    too_many = repeated(stream.COUNTED, node.distance)
    orders = [(first, second)] if ordered else [(first, second), (second, first)]
    return lacking(rule, any_of(in_order(before, too_many, after) for before, after in orders))


def _can_coincide(left: Piece, right: Piece) -> bool:
    return left.kind == right.kind == "sites" or not left.words.isdisjoint(right.words)


def _pair(left: Piece, right: Piece, node: Proximity) -> Json:
    if node.operator == "ADJ":
        return _close(left.rule, right.rule, node)
    if _can_coincide(left, right):
        return any_of([_close(left.rule, right.rule, node), _close(right.rule, left.rule, node)])
    return _close(left.rule, right.rule, node, ordered=False)


def _pairs(lefts: list[Piece], rights: list[Piece], node: Proximity) -> Json:
    return _within(any_of(_pair(left, right, node) for left, right in product(lefts, rights)), node)


def _has_stop_words(pieces: list[Piece]) -> bool:
    return any(not STOP_WORDS.isdisjoint(piece.words) for piece in pieces)


def _matched_leaves(node: Operand) -> Iterator[Text | Range]:
    """The leaves that a match is made of."""
    match node:
        case Choice(options):
            yield from (leaf for option in options for leaf in _matched_leaves(option))
        case Proximity():
            yield from _matched_leaves(node.left)
            yield from () if node.negated else _matched_leaves(node.right)
        case _:
            yield node


def _longest(node: Proximity) -> int:
    """No match has more words than this, if there is such a number."""
    words = 0
    for one in walk(node):
        if isinstance(one, Range) or (isinstance(one, Proximity) and not one.counts_words):
            return ANY_GAPS
        if isinstance(one, Text | Proximity):
            words += max(map(len, one.forms)) if isinstance(one, Text) else one.longest_gap
    return words


def _fits_one(node: Operand, unit: Unit) -> bool:
    """Whether every match lies in one sentence or paragraph."""
    inner = (one for one in walk(node) if isinstance(one, Proximity) and not one.counts_words)
    return all(unit_of(one) <= unit and one.distance == 1 for one in inner)


class ProximityRules:
    def __init__(self, operands: Operands) -> None:
        self._operands = operands

    def bounds(self, node: Operand, grain: Unit = Unit.PARAGRAPH) -> Bounds:
        """`grain` is the smallest unit that the enclosing operators count."""
        match node:
            case Range() if grain > Unit.WORD:
                return Bounds.exactly(self._operands.anywhere(node))
            case Text() | Range():
                rules = [piece.rule for piece in self._operands.pieces(node)]
                if isinstance(node, Text) and grain == Unit.PARAGRAPH:
                    rules.append(self._operands.across_sentences(node))
                return Bounds.exactly(any_of(rules))
            case Choice(options):
                each = [self.bounds(option, grain) for option in options]
                return Bounds.over(each, any_of(one.lower for one in each), any_of(one.upper for one in each))
            case Proximity(negated=True):
                return self._apart(node, min(grain, unit_of(node)))
            case Proximity():
                return self._near(node) if node.counts_words else self._sharing(node, min(grain, unit_of(node)))

    def _pieces(self, node: Operand) -> list[Piece] | None:
        """All the matches of an operand, or None if it is too loose for that."""
        match node:
            case Text() | Range():
                return self._operands.pieces(node)
            case Choice(options):
                each = [self._pieces(option) for option in options]
                return None if None in each else merged(piece for pieces in each for piece in pieces or ())
            case Proximity(operator="ADJ", distance=1, negated=False) if sides := self._sides(node):
                return self._run(*sides, node)
        return None

    def _sides(self, node: Proximity) -> tuple[list[Piece], list[Piece]] | None:
        if (lefts := self._pieces(node.left)) is None or (rights := self._pieces(node.right)) is None:
            return None
        both = lefts + rights
        return None if any(piece.kind == "skipping" for piece in both) and _has_stop_words(both) else (lefts, rights)

    @staticmethod
    def _run(lefts: list[Piece], rights: list[Piece], node: Proximity) -> list[Piece] | None:
        """Words joined by a plain ADJ, which are as good as a phrase."""
        both = lefts + rights
        skipping = node.skips_stop_words or any(piece.kind == "skipping" for piece in both)
        if any(piece.kind == "sites" for piece in both) or (skipping and _has_stop_words(both)):
            return None
        return merged(
            Piece(
                _within(_pair(left, right, node), node) if skipping else _pair(left, right, node),
                "skipping" if skipping else "words",
                left.width + right.width,
                left.words | right.words,
            )
            for left, right in product(lefts, rights)
        )

    def _near(self, node: Proximity) -> Bounds:
        if sides := self._sides(node):
            return Bounds.exactly(_pairs(*sides, node))
        left, right = self.bounds(node.left, Unit.WORD), self.bounds(node.right, Unit.WORD)
        orders = [(left, right)] if node.operator == "ADJ" else [(left, right), (right, left)]
        lower = any_of(_close(first.lower, second.lower, node) for first, second in orders)
        upper = together(left.upper, right.upper, *self._closest_leaves(node), max_gaps=_longest(node))
        return Bounds(_within(lower, node), _within(upper, node))

    def _closest_leaves(self, node: Proximity) -> list[Json]:
        """In any match, a leaf of one side is close to a leaf of the other, or stands in a gap between its leaves."""
        gaps = [one for one in walk(node) if isinstance(one, Proximity)] if node.operator == "NEAR" else [node]
        if not all(one.counts_words for one in gaps):
            return []
        distance, skips = max(one.distance for one in gaps), any(one.skips_stop_words for one in gaps)
        lefts, rights = (
            merged(piece for leaf in _matched_leaves(side) for piece in self._operands.pieces(leaf))
            for side in (node.left, node.right)
        )
        return [_pairs(lefts, rights, replace(node, distance=distance, skips_stop_words=skips))]

    def _sharing(self, node: Proximity, grain: Unit) -> Bounds:
        """WITH and SAME. A shorter match of an operand never does worse here."""
        sides = self._sides(node) if node.needs_two else None
        if sides and any(_can_coincide(*pair) for pair in product(*sides)):
            grain = Unit.WORD if sides[0][0].kind == "sites" else grain
            first, second = (self.bounds(side, grain).lower for side in (node.left, node.right))
            return Bounds.exactly(_within(any_of([in_order(first, second), in_order(second, first)]), node))
        left, right = self.bounds(node.left, grain), self.bounds(node.right, grain)
        lower, upper = together(left.lower, right.lower), together(left.upper, right.upper)
        return Bounds.over((left, right), _within(lower, node), _within(upper, node))

    def _apart(self, node: Proximity, grain: Unit) -> Bounds:
        left, right = self.bounds(node.left, grain), self.bounds(node.right, grain)
        lower = _away(left.lower, right.upper, node)
        if node.counts_words:
            return self._not_near(node, Bounds(lower, left.upper))
        if grain == Unit.WORD or not _fits_one(node.left, unit_of(node)):
            return Bounds(lower, left.upper)
        return Bounds.over((left, right), lower, _away(left.upper, right.lower, node))

    def _not_near(self, node: Proximity, rough: Bounds) -> Bounds:
        """Narrows the bounds that whole sentences give, where the operands are words that cannot coincide."""
        sides = self._sides(node)
        if not sides or any(a.kind != "words" or b.kind != "words" or _can_coincide(a, b) for a, b in product(*sides)):
            return rough
        lefts, rights = sides
        unpaired = [where(left.rule, "not_contained_by", _pairs([left], rights, node)) for left in lefts]
        if node.longest_gap == 0 and len(lefts) == len(rights) == 1:
            return Bounds.exactly(unpaired[0])
        # The engine leaves a word out of a pair only when another like it is closer.
        alone = (
            where(rule, "not_contained_by", in_order(left.rule, left.rule, max_gaps=node.longest_gap))
            for left, rule in zip(lefts, unpaired, strict=True)
            if left.width == 1
        )
        return Bounds(any_of([rough.lower, *alone]), any_of(unpaired))
