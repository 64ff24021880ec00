"""Random documents and queries, and a matcher that tries every combination. It shares no code with the product's."""

import itertools
import math
import re
from dataclasses import dataclass
from datetime import date

from priorlight.patent import Argument, Passage, Patent, Quantity

WORDS = ["cell", "cells", "anode", "anodic", "film", "Film", "gel", "wire", "of", "the"]
STOP_WORDS = {"of", "the"}
OTHER_NUMBER = {"cell": "cells", "cells": "cell"}
FIELDS = ["title", "abstract", "claims", "description"]
SECTIONS, ROLES = ["background", "examples"], ["problem", "advantage"]
CLASSES = ["H01M10/05", "H01M10/052", "H01M1/00", "G06F3/01"]


@dataclass(frozen=True)
class Item:
    """A word, or a length in metres."""

    first: int
    last: int
    sentence: int
    paragraph: int
    fields: frozenset
    word: str | None = None
    values: frozenset | None = None
    """The lengths that it allows, among the halves from 0.5 to 9.5 and the two infinities."""


def lengths(low, high, strict):
    """Whole numbers are the only bounds, so the halves between them tell any two intervals apart."""
    points = [-math.inf, *(half / 2 for half in range(1, 20)), math.inf]
    low, high = -math.inf if low is None else low, math.inf if high is None else high
    return frozenset(x for x in points if low <= x <= high and not (strict and x in (low, high) and math.isfinite(x)))


def random_bounds(chance):
    low, high = sorted(chance.choices(range(1, 10), k=2))
    return chance.choice([(low, high, False), (low, low, False), (low, None, low % 2 == 0), (None, high, low % 2 == 0)])


class Writer:
    """Writes one field of a document, and notes where each item stands."""

    def __init__(self, chance, field):
        self.chance, self.field = chance, field
        self.items, self.words, self.sentences, self.paragraphs = [], [], 0, 0

    def passage(self):
        passage = Passage("", section=self.chance.choice(SECTIONS) if self.field == "description" else None)
        for number in range(self.chance.randint(1, 3)):
            passage.sentences += [len(passage.text)] * bool(number)
            self.sentence(passage)
        self.paragraphs += 1
        return passage

    def sentence(self, passage):
        start, role = len(passage.text), self.chance.choice([*ROLES, None]) if self.field != "title" else None
        place = self.sentences, self.paragraphs, frozenset({self.field, passage.section, role})
        for _ in range(self.chance.randint(1, 8)):
            written = self.chance.choice(WORDS)
            if self.chance.random() < 0.12:
                low, high, strict = random_bounds(self.chance)
                written, at = self.chance.choice(["1m", "1 m", "1 to 2 m"]), len(passage.text)
                ends = low, high, strict and low is not None, strict and high is not None
                passage.quantities.append(Quantity(at, at + len(written), "meter", *ends))
                last = len(self.words) + written.count(" ")
                self.items.append(Item(len(self.words), last, *place, values=lengths(low, high, strict)))
            for word in written.split():
                self.items.append(Item(len(self.words), len(self.words), *place, word=word))
                self.words.append(word)
            passage.text += written + self.chance.choice([" ", " ", ", "])
        passage.arguments += [Argument(start, len(passage.text), role, 1.0)] * bool(role)
        self.sentences += 1


@dataclass
class Document:
    patent: Patent
    fields: list[Writer]


def random_document(chance, number):
    writers = [Writer(chance, field) for field in FIELDS]
    counts = [1, chance.randint(0, 1), chance.randint(0, 1), chance.randint(0, 4)]
    titles, abstract, claims, description = (
        [w.passage() for _ in range(n)] for w, n in zip(writers, counts, strict=True)
    )
    patent = Patent(f"doc-{number}", titles[0].text, date(chance.randint(2019, 2022), 12, 31), titles=titles)
    patent.abstract, patent.claims, patent.description = abstract, claims, description
    patent.ipc = chance.sample(CLASSES, 2)
    return Document(patent, writers)


@dataclass(frozen=True)
class Leaf:
    typed: str
    fields: tuple
    words: tuple = ()
    """A regular expression for each word."""
    holds: object = None

    def write(self, dialect):
        if not self.fields:
            return self.typed
        codes = {"title": "ti", "abstract": "ab", "claims": "clm"}
        if dialect == "ppubs" and set(self.fields) <= codes.keys():
            return f"{self.typed}.{','.join(codes[field] for field in self.fields)}."
        return f"{','.join(self.fields)}:{self.typed}"

    def kinds(self):
        return {"range" if self.holds else "words"}

    def matches(self, field, dialect, may_cross=True):
        """Each match is a set of items."""
        wanted = set(self.fields or FIELDS)
        if self.holds:
            return {frozenset({i}) for i in field.items if i.values and i.fields & wanted and self.holds(i.values)}
        words, found = [item for item in field.items if item.word], set()
        for start in range(len(words) - len(self.words) + 1):
            run = words[start : start + len(self.words)]
            one_sentence = run[0].sentence == run[-1].sentence
            inside = run[0].fields & (wanted if one_sentence else wanted - set(ROLES))
            whole = run[0].paragraph == run[-1].paragraph and (one_sentence or may_cross)
            if inside and whole and all(re.fullmatch(w, i.word) for w, i in zip(self.words, run, strict=True)):
                found.add(frozenset(run))
        return found


def span(match, place="first", end="last"):
    return min(getattr(item, place) for item in match), max(getattr(item, end) for item in match)


@dataclass(frozen=True)
class Operation:
    operator: str
    left: object
    right: object
    distance: int = 1
    negated: bool = False

    def write(self, dialect):
        operator = f"{'NOT ' * self.negated}{self.operator}{self.distance if self.distance > 1 else ''}"
        if operator == {"default": "AND", "ppubs": "OR"}[dialect] and not self.left.write(dialect).endswith("m"):
            operator = ""
        operator = operator.lower() if dialect == "ppubs" else operator
        return f"({self.left.write(dialect)} {operator} {self.right.write(dialect)})"

    def kinds(self):
        return self.left.kinds() | self.right.kinds() if self.operator == "OR" else {"nested"}

    def related(self, a, b, field, dialect):
        unit = "paragraph" if self.operator == "SAME" else "sentence"
        first, last = span(a | b, unit, unit)
        if self.operator in ("WITH", "SAME"):
            two_of_a_kind = self.left.kinds() | self.right.kinds() in ({"words"}, {"range"}) and not self.negated
            return last - first < self.distance and not (two_of_a_kind and a & b)
        if self.operator == "NEAR":
            a, b = sorted((a, b), key=span)
        elif span(b)[0] <= span(a)[1]:
            return False
        between = field.words[span(a)[1] + 1 : span(b)[0]]
        counted = [word for word in between if dialect == "default" or word not in {*STOP_WORDS, "to"}]
        return first == last and not a & b and len(counted) < self.distance

    def matches(self, field, dialect, may_cross=True):
        may_cross = may_cross and self.operator in ("OR", "SAME")
        lefts, rights = (side.matches(field, dialect, may_cross) for side in (self.left, self.right))
        if self.operator == "OR":
            return lefts | rights
        if self.negated:
            return {a for a in lefts if not any(self.related(a, b, field, dialect) for b in rights)}
        return {a | b for a, b in itertools.product(lefts, rights) if self.related(a, b, field, dialect)}


@dataclass(frozen=True)
class Fact:
    typed: str
    holds: object

    def write(self, dialect):
        return self.typed


FACTS = [
    Fact("*", lambda patent: True),
    Fact("ipc:H01M10", lambda patent: any(code.startswith("H01M10/") for code in patent.ipc)),
    Fact("H01M10/05.ipc.", lambda patent: "H01M10/05" in patent.ipc),
    Fact("ipc:[G06F TO H01M1]", lambda patent: bool({"G06F3/01", "H01M1/00"} & set(patent.ipc))),
    Fact("published:[2020 TO 2021]", lambda patent: patent.published.year in (2020, 2021)),
    Fact("@pd>20201231", lambda patent: patent.published.year > 2020),
]


def is_hit(query, document, dialect):
    if isinstance(query, Fact):
        return query.holds(document.patent)
    if isinstance(query, Operation) and query.operator in ("AND", "OR", "NOT", "XOR"):
        a, b = (is_hit(side, document, dialect) for side in (query.left, query.right))
        return {"AND": a and b, "OR": a or b, "NOT": a and not b, "XOR": a != b}[query.operator]
    return any(query.matches(field, dialect) for field in document.fields)


def random_range(chance, fields):
    low, high, strict = random_bounds(chance)
    equal, asked = "" if strict else "=", lengths(low, high, strict)
    typed = f"<{equal}{high} m" if low is None else f">{equal}{low} m" if high is None else f"{low}00-{high}00 cm"
    relations = {
        "{}": lambda values: bool(values & asked),
        "within({})": lambda values: values <= asked,
        "covers({})": lambda values: values >= asked,
        "closed({})": lambda values: bool(values & asked) and all(map(math.isfinite, values)),
    }
    form = chance.choice(["{}", *relations])
    return Leaf(form.format(typed), fields, holds=relations[form])


def random_leaf(chance, fields):
    word, phrase = chance.choice(WORDS), chance.choices(WORDS, k=chance.choice([2, 2, 3]))
    truncations = {"an*": "an.*", "*el*": ".*el.*", "cell$1": "cell.?", "?ir?": ".ir.", '"the an*"': "the an.*"}
    truncated = chance.choice(list(truncations))
    typed, words = chance.choices(
        [
            (word, [f"(?i){word}|{OTHER_NUMBER.get(word, word)}"]),
            (f'"{word}"', [f"(?i){word}"]),
            (f'"{" ".join(phrase)}"', [f"(?i){one}" for one in phrase]),
            (truncated, [f"(?i){one}" for one in truncations[truncated].split()]),
            chance.choice([("case(Film)", ["Film"]), ("case(film)", ["film"])]),
        ],
        [5, 3, 2, 2, 1],
    )[0]
    return random_range(chance, fields) if chance.random() < 0.2 else Leaf(typed, fields, tuple(words))


def random_operand(chance, depth, scopes):
    if depth == 0 or chance.random() < 0.15:
        return random_leaf(chance, chance.choice(scopes))
    operator = chance.choice(["ADJ", "ADJ", "NEAR", "NEAR", "WITH", "SAME", "OR"])
    left, right = (random_operand(chance, chance.randrange(depth), scopes) for _ in range(2))
    if operator == "OR":
        return Operation(operator, left, right)
    return Operation(operator, left, right, chance.choice([1, 1, 2, 3]), negated=chance.random() < 0.2)


def random_query(chance, depth=2):
    if depth and chance.random() < 0.25:
        sides = (random_query(chance, depth - 1) for _ in range(2))
        return Operation(chance.choice(["AND", "OR", "NOT", "XOR"]), *sides)
    if depth < 2 and chance.random() < 0.2:
        return chance.choice(FACTS)
    scopes = chance.choice(
        [
            [()],
            [()],
            [("title", "claims")],
            [("description",), ("examples",), ("problem",), ("background", "advantage")],
        ]
    )
    return random_operand(chance, 3, scopes)
