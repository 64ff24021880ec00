"""Reads patent and application numbers, alone or as a pasted list."""

import re
from collections.abc import Iterator, Sequence

from priorlight.ingest.numbers import application_key, comparison_key, publication
from priorlight.query import patterns
from priorlight.query.lexer import Token
from priorlight.query.mistakes import mistake, too_large
from priorlight.query.tree import AnyOf, Codes, Node, Number, Numbers

LONGEST_LIST = 10_000

_PIECE = re.compile(r"(?:[^\s,;]|(?<=\d),(?=\d{3}(?!\d)))+")  # a comma stays only in 7,654,321
_LEAD = re.compile(r"(?:[A-Z]{2}|U\.S\.|D|Pat(?:ent|\.)|No\.| ){1,12}+")  # US, U.S. Pat. No.
_KIND = re.compile(r"[A-Z]\d?")
_UNFINISHED = re.compile(r"[A-Z]{2} ?[\d ]{1,4}")  # US 2023, before 0001234
_WITHOUT_COUNTRY = re.compile(r"(?:D|RE|PP|H|T)? ?\d[\d,/ ]{3,}(?:[A-Z]\d?)?", re.IGNORECASE)  # 7,654,321 B2


def _goes_on(number: str, piece: str) -> bool:
    """Whether `piece` is more of `number`, as in `EP 1 234 567 B1`."""
    if _LEAD.fullmatch(number):
        return True
    if not (number[-1].isdigit() and (publication(number) or _UNFINISHED.fullmatch(number) or number[0].isdigit())):
        return False
    if piece.replace(".", "").isdigit():
        return number[0].isalpha() and (len(piece.partition(".")[0]) <= 3 or bool(_UNFINISHED.fullmatch(number)))
    return bool(_KIND.fullmatch(piece))


def _listed(terms: Sequence[Token]) -> Iterator[str]:
    number = ""
    for term in terms:
        for piece in [term.text.strip()] if term.quoted else _PIECE.findall(term.text):
            if number and not term.quoted and _goes_on(number, piece):
                number += f" {piece}"
            else:
                yield number
                number = piece
    yield number


def _keys(field: str, typed: str) -> Iterator[Number]:
    """Digits alone are a US number, as in Patent Public Search, or else the user's own id."""
    if field == "application":
        yield Number(typed, application_key(typed, "" if typed[0].isalpha() else "US"))
        return
    for spelling in (typed, f"US {typed}") if _WITHOUT_COUNTRY.fullmatch(typed) else (typed,):
        found = publication(spelling)
        yield Number(typed, comparison_key(spelling), found.kind if found and field != "cites" else "")


def read_numbers(field: str, terms: Sequence[Token]) -> Node:
    position = terms[0].position
    listed = list(dict.fromkeys(filter(None, _listed(terms))))
    if not listed:
        raise mistake(position, "No number is given", "Write it as US7654321B2.")
    if len(listed) > LONGEST_LIST:
        raise too_large(position, f"The list has more than {LONGEST_LIST:,} numbers", "Split it into sets.")
    truncated = [typed for typed in listed if field == "id" and patterns.is_truncated(typed)]
    nodes: list[Node] = [
        Codes(field, patterns.TYPED_WILDCARD.sub(lambda sign: patterns.from_typed(sign[0]), spelling))
        for typed in truncated
        for spelling in dict.fromkeys((typed, ("US" if typed[0].isdigit() else "") + typed.upper()))
    ]
    if numbers := tuple(number for typed in listed if typed not in truncated for number in _keys(field, typed)):
        nodes.append(Numbers(field, numbers))
    return nodes[0] if len(nodes) == 1 else AnyOf(tuple(nodes))
