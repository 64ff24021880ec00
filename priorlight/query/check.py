"""Reads each term as its field wants it, and refuses what cannot be searched."""

import re
from dataclasses import dataclass, replace
from typing import cast

from priorlight.errors import InputError
from priorlight.ingest.numbers import publication
from priorlight.query.classes import read_classes
from priorlight.query.dates import read_dates
from priorlight.query.fields import BODY, CLASS_FIELDS, DATE_FIELDS, NUMBER_FIELDS, PASSAGE_FIELDS, TEXT_FIELDS
from priorlight.query.forms import Speller, read_text
from priorlight.query.lexer import Lexer, Token
from priorlight.query.mistakes import mistake, too_large
from priorlight.query.numbers import read_numbers
from priorlight.query.ranges import Interval, Relation, ends
from priorlight.query.syntax import Syntax, parse
from priorlight.query.tree import (
    All,
    AnyOf,
    Choice,
    Codes,
    Dialect,
    Everything,
    Node,
    OneOf,
    Operand,
    Operator,
    Options,
    Proximity,
    Range,
    Sets,
    Text,
    children,
    homes_of,
)
lazy from priorlight.enrich.quantities import of_keys

MOST_TERMS = 1000
DEEPEST = 20
"""Levels of operators, once runs of AND and of OR are flattened. Elasticsearch takes 30."""
_DEEPEST_SYNTAX = 120
"""Levels of brackets, fields and sets. It keeps the reading within Python's stack."""
_CODES = {"country": (r"[A-Z]{2}", "US"), "kind": (r"[A-Z][\d*?]?", "B2")}


@dataclass(frozen=True, slots=True)
class _Scope:
    """What encloses a term."""

    dialect: Dialect
    approximate: bool
    fields: tuple[str, ...] = BODY
    functions: tuple[Token, ...] = ()
    sets: tuple[int, ...] = ()
    depth: int = 0


def _any_of(nodes: list[Node]) -> Node:
    options = [one for node in nodes for one in (node.options if isinstance(node, AnyOf) else (node,))]
    return options[0] if len(options) == 1 else AnyOf(tuple(options))


def _depth(node: Node) -> int:
    return max((_depth(child) + 1 for child in children(node)), default=0)


def _operand(node: Node, operator: Token) -> Operand:
    match node:
        case Text() | Range() | Proximity():
            return node
        case AnyOf(options):
            return Choice(tuple(_operand(option, operator) for option in options))
        case All() | OneOf():
            advice = (
                'A space between words is AND. Put a phrase in quotes ("fuel cell"), or join with OR, WITH or SAME.'
            )
            raise mistake(operator.position, f"{operator.text} cannot take AND, NOT or XOR as an operand", advice)
        case _:
            raise mistake(operator.position, f"{operator.text} joins only words and ranges", "Use AND here.")


def _listed_terms(syntax: Syntax) -> list[Token] | None:
    """The terms of a list whose only operators are spaces and OR."""
    if syntax.token.kind == "TERM":
        return [syntax.token]
    if syntax.token.kind != "OR" and syntax.token.text != " ":
        return None
    terms = [one.token for operand in syntax.operands for one in (operand.operands or [operand])]
    flat = all(operand.token.kind == "TERM" or operand.token.text == " " for operand in syntax.operands)
    return terms if flat and all(term.kind == "TERM" for term in terms) else None


class _Checker:
    def __init__(self, sets: Sets | None) -> None:
        self.warnings: list[str] = []
        self._sets = sets
        self._speller = Speller()
        self._terms = 0

    def read(self, text: str, scope: _Scope) -> Node:
        return self._node(parse(Lexer(text, scope.dialect, self.warnings)), scope)

    def _node(self, syntax: Syntax, outer: _Scope) -> Node:
        token, scope = syntax.token, replace(outer, depth=outer.depth + 1)
        if scope.depth > _DEEPEST_SYNTAX:
            raise too_large(token.position, "The query is nested too deeply", "Write it with fewer brackets or sets.")
        self._terms += not syntax.operands
        if self._terms > MOST_TERMS:
            raise too_large(token.position, f"The query passes {MOST_TERMS:,} terms", "Search its parts one by one.")
        if len(scope.fields) == 1 and scope.fields[0] in NUMBER_FIELDS and (terms := _listed_terms(syntax)):
            return read_numbers(scope.fields[0], terms)
        if (
            syntax.operands and token.text == " " and set(scope.fields) <= _CODES.keys()
        ):  # No document has two countries.
            return _any_of([self._node(operand, scope) for operand in syntax.operands])
        match token.kind:
            case "TERM":
                return self._term(token, scope)
            case "SET":
                return self._set(token, scope)
            case "PREFIX" | "SUFFIX":
                return self._node(syntax.operands[0], replace(scope, fields=token.fields))
            case "CALL":
                return self._node(syntax.operands[0], replace(scope, functions=(*scope.functions, token)))
            case "AND":
                return self._all(syntax.operands, scope)
            case "OR":
                return _any_of([self._node(operand, scope) for operand in syntax.operands])
        left, right = (self._node(operand, scope) for operand in syntax.operands)
        return OneOf(left, right) if token.kind == "XOR" else self._proximity(token, left, right, scope)

    def _all(self, operands: list[Syntax], scope: _Scope) -> All:
        required: list[Node] = []
        excluded: list[Node] = []
        for operand in operands:
            if operand.token.kind == "NOT":
                excluded.append(self._node(operand.operands[0], scope))
            elif isinstance(node := self._node(operand, scope), All):
                required += node.required
                excluded += node.excluded
            else:
                required.append(node)
        return All(tuple(required), tuple(excluded))

    @staticmethod
    def _proximity(token: Token, left: Node, right: Node, scope: _Scope) -> Proximity:
        operands = _operand(left, token), _operand(right, token)
        if not set(homes_of(operands[0])) & set(homes_of(operands[1])):
            raise mistake(token.position, f"{token.text} joins different fields", "Use AND here.")
        skips = scope.dialect == "ppubs" and token.kind == "NEAR"
        operator = cast(Operator, token.text)
        return Proximity(token.position, operator, token.number, *operands, token.negated, skips)

    def _set(self, token: Token, scope: _Scope) -> Node:
        saved = self._sets(token.number) if self._sets else None
        if saved is None:
            advice = "Sets belong to a search project. To search for it as a word, put it in quotes."
            raise mistake(token.position, f"There is no set {token.text}", advice)
        if token.number in scope.sets:
            raise mistake(token.position, f"The set {token.text} refers to itself", "Name an earlier set.")
        as_saved = replace(scope, dialect=saved.dialect, approximate=saved.approximate)
        try:
            return self.read(saved.text, replace(as_saved, sets=(*scope.sets, token.number)))
        except InputError as error:
            raise type(error)(f"In the set {token.text}: {error}", token.position) from error

    def _term(self, term: Token, scope: _Scope) -> Node:
        if term.text in ("*", "$") and not term.quoted and not scope.functions:
            if scope.fields != BODY:
                raise mistake(term.position, "A field needs more than a wildcard", "For every document, write * alone.")
            return Everything()
        text_fields = tuple(field for field in scope.fields if field in TEXT_FIELDS)
        nodes = [self._metadata(term, field, scope) for field in scope.fields if field not in TEXT_FIELDS]
        return _any_of([self._text(term, replace(scope, fields=text_fields)), *nodes] if text_fields else nodes)

    def _metadata(self, term: Token, field: str, scope: _Scope) -> Node:
        if scope.functions:
            raise mistake(term.position, f"{scope.functions[-1].text}() cannot apply to {field}", "Remove it.")
        if field in CLASS_FIELDS:
            return read_classes(field, term.text, term.position, self.warnings)
        if field in DATE_FIELDS:
            return read_dates(field, term.text, term.position)
        if field in NUMBER_FIELDS:
            return read_numbers(field, [term])
        shape, example = _CODES[field]
        if not re.fullmatch(shape, code := term.text.upper().replace("$", "*")):
            raise mistake(term.position, f'"{term.text}" is no {field} code', f"Write it as {field}:{example}.")
        return Codes(field, code)

    def _text(self, term: Token, scope: _Scope) -> Node:
        cased = any(function.text == "case" for function in scope.functions)
        if term.reading and not cased and any(field in PASSAGE_FIELDS for field in scope.fields):
            if isinstance(term.reading, InputError):
                raise term.reading
            quantity = term.reading.quantity
            interval = Interval(quantity.unit, *ends(quantity), term.reading.unit, quantity.basis)
            return self._ranges(
                Range(term.position, scope.fields, replace(interval, approximate=scope.approximate)), scope
            )
        if function := next((one for one in scope.functions if one.text != "case"), None):
            raise mistake(
                term.position, f'{function.text}() takes a range, not "{term.text}"', "Write one as 10-50 nm."
            )
        if len(term.text) > 8 and publication(term.text):
            self.warnings.append(f'"{term.text}" was searched in the text. For that document, write id:"{term.text}".')
        if self._sets and scope.dialect == "ppubs" and not term.quoted and re.fullmatch(r"\d{1,3}", term.text):
            self.warnings.append(f"{term.text} was searched as a word. The set is L{term.text}.")
        text = read_text(term, scope.fields, cased, self.warnings)
        return text if term.quoted or cased else self._speller.expanded(text)

    @staticmethod
    def _ranges(leaf: Range, scope: _Scope) -> Node:
        intervals = [leaf.interval]
        for function in scope.functions:
            if function.text == "closed":
                intervals = [replace(interval, closed=True) for interval in intervals]
            elif function.text == "of" and not intervals[0].of:
                intervals = [replace(intervals[0], of=subject) for subject in _subjects(function)]
            elif function.text != "of" and intervals[0].relation == "overlaps":
                intervals = [replace(interval, relation=cast(Relation, function.text)) for interval in intervals]
            else:
                raise mistake(function.position, f"{function.text}() contradicts the function around it", "Keep one.")
        return _any_of([replace(leaf, interval=interval) for interval in intervals])


def _subjects(function: Token) -> list[str]:
    subjects = [subject.strip('" ') for subject in re.split(r"(?i)\s+or\s+", function.subject)]
    if re.search(r"[*?$]", function.subject) or not all(map(of_keys, subjects)):
        advice = "Name a property or constituent in full, as in of(thickness, 10-50 nm)."
        raise mistake(function.position, f'of() cannot search for "{function.subject}"', advice)
    return subjects


def check(text: str, options: Options, sets: Sets | None = None) -> tuple[Node, list[str]]:
    """The tree of a query, and the warnings about it. Raises `InputError` with the position of the first mistake."""
    checker = _Checker(sets)
    tree = checker.read(text, _Scope(options.dialect, options.approximate))
    if _depth(tree) > DEEPEST:
        raise too_large(0, f"Operators are nested more than {DEEPEST} deep", "Search the query's parts one by one.")
    return tree, list(dict.fromkeys(checker.warnings))
