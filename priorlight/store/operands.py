"""The rules that find one word, phrase or range in one stored field."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from priorlight.patent import Basis
from priorlight.query import patterns
from priorlight.query.fields import ROLES, Parts, homes
from priorlight.query.ranges import Interval
from priorlight.query.tree import Phrase, Range, Text
from priorlight.store import stream
from priorlight.store.engine import Json
from priorlight.store.rules import NOTHING, any_of, any_token, in_order, repeated, token, where
from priorlight.store.value_tokens import basis_token, of_token, tokens_between
from priorlight.store.vocabulary import Vocabulary

SENTENCE, PARAGRAPH = token(stream.SENTENCE), token(stream.PARAGRAPH)
_SITES = any_of([token(stream.SITE_WHOLE), in_order(token(stream.SITE_START), token(stream.SITE_END))])


@dataclass(frozen=True, slots=True)
class Piece:
    """Matches of which none holds another, so that the engine drops none of them."""

    rule: Json
    kind: Literal["words", "skipping", "sites"]
    """`skipping` is words with any stop words between them."""
    width: int = 0
    words: frozenset[str] = frozenset()
    """Every folded word that a match can have."""


def merged(pieces: Iterable[Piece]) -> list[Piece]:
    """As few pieces as find the same."""
    groups: dict[tuple[Literal["words", "skipping", "sites"], int], list[Piece]] = {}
    for piece in pieces:
        if piece.rule is not NOTHING:
            groups.setdefault((piece.kind, piece.width), []).append(piece)
    return [
        Piece(any_of(one.rule for one in group), kind, width, frozenset().union(*(one.words for one in group)))
        for (kind, width), group in groups.items()
    ]


def _with_capitals(word: str) -> str:
    """A pattern for the tokens that are stacked on a word wherever it has capitals."""
    return stream.CASED + "".join(f"[{letter}{letter.upper()[0]}]" if letter.isalpha() else letter for letter in word)


def _token_pattern(word: str) -> str:
    return word if word == word.lower() else stream.CASED + word


def patterns_to_expand(text: Text, forms: Iterable[Phrase]) -> Iterator[str]:
    """What the vocabulary must have loaded before these forms of a term are compiled."""
    for word in (word for form in forms for word in form):
        if patterns.is_truncated(word):
            yield _token_pattern(word)
        elif text.cased and word.islower():
            yield _with_capitals(word)


def _inside(rule: Json, parts: Parts) -> Json:
    if parts is None:
        return rule
    sentences = any_token(stream.part_token(part) for part in parts if part in ROLES)
    passages = any_token(stream.part_token(part) for part in parts if part not in ROLES)
    regions = in_order(sentences, SENTENCE), in_order(passages, PARAGRAPH)
    return any_of(where(rule, "contained_by", region) for region in regions)


def _values(interval: Interval) -> Json:
    def reading(loose: bool) -> Json:
        lows = [one for ends in interval.lows for one in tokens_between(interval.unit, "low", *ends, loose=loose)]
        highs = tokens_between(interval.unit, "high", *interval.highs, loose=loose)
        return where(any_token(lows), "overlapping", any_token(highs))

    rule = any_of(map(reading, (False, True) if interval.approximate else (False,)))
    for key in sorted(interval.subject):
        rule = where(rule, "overlapping", token(of_token(key)))
    others = (basis for basis in get_args(Basis.__value__) if interval.basis not in (None, basis))
    return where(rule, "not_overlapping", any_token(map(basis_token, others)))


class Operands:
    def __init__(self, home: str, vocabulary: Vocabulary) -> None:
        self._home = home
        self._vocabulary = vocabulary

    def _tokens(self, word: str) -> frozenset[str]:
        pattern = _token_pattern(word)
        return self._vocabulary.words(self._home, pattern) if patterns.is_truncated(word) else frozenset({pattern})

    def _word(self, word: str, cased: bool) -> Json:
        rule = any_token(self._tokens(word))
        if cased and word.islower():
            return where(rule, "not_overlapping", any_token(self._vocabulary.words(self._home, _with_capitals(word))))
        return rule

    def _piece(self, rule: Json, forms: Sequence[Phrase]) -> Piece:
        tokens = frozenset().union(*(self._tokens(word) for form in forms for word in form))
        if any(one.startswith(stream.CASED) for one in tokens):
            tokens = frozenset(one.removeprefix(stream.CASED).casefold() for one in tokens)
        return Piece(rule, "words", len(forms[0]), tokens)

    def phrase(self, form: Phrase, *, cased: bool = False, max_gaps: int = 0) -> Json:
        return in_order(*(self._word(word, cased) for word in form), max_gaps=max_gaps)

    def pieces(self, leaf: Text | Range) -> list[Piece]:
        """A range is all the words of each quantity here, since distances count from its ends."""
        scopes = homes(leaf.fields)
        if self._home not in scopes:
            return []
        if isinstance(leaf, Range):
            return merged([Piece(where(_SITES, "containing", self.anywhere(leaf)), "sites")])
        single = [form for form in leaf.forms if len(form) == 1 and not leaf.cased]
        pieces = [self._piece(self.phrase(form, cased=leaf.cased), [form]) for form in leaf.forms if form not in single]
        if single:
            pieces.append(self._piece(any_token({one for (word,) in single for one in self._tokens(word)}), single))
        return [
            Piece(_inside(piece.rule, scopes[self._home]), piece.kind, piece.width, piece.words)
            for piece in merged(pieces)
        ]

    def anywhere(self, leaf: Range) -> Json:
        """One position in each quantity that answers the range."""
        scopes = homes(leaf.fields)
        return _inside(_values(leaf.interval), scopes[self._home]) if self._home in scopes else NOTHING

    def across_sentences(self, text: Text) -> Json:
        """The phrase where sentence markers, and nothing else, stand between its words."""
        scopes = homes(text.fields)
        if self._home not in scopes:
            return NOTHING
        broken = any_of(
            where(self.phrase(form, cased=text.cased, max_gaps=breaks), "containing", repeated(stream.SENTENCE, breaks))
            for form in text.forms
            for breaks in range(1, text.breaks + 1)
        )
        return _inside(where(broken, "not_overlapping", PARAGRAPH), scopes[self._home])
