"""Cuts a query into tokens. All that differs between the dialects' grammars is settled here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from priorlight.errors import InputError, TooLargeError
from priorlight.query.fields import CLASS_FIELDS, NUMBER_FIELDS
from priorlight.query.mistakes import mistake
from priorlight.query.names import CODES, NAMES, read_fields, suggested_name
from priorlight.query.tree import Dialect
lazy from priorlight.enrich.quantities import TypedRange, read_range

LONGEST_QUERY = 250_000
"""In characters: room for 10,000 patent numbers."""
_FARTHEST = {"ADJ": 500, "NEAR": 500, "WITH": 25, "SAME": 25}

_PLAIN = str.maketrans(dict.fromkeys("“”„‟«»＂", '"') | dict.fromkeys("\u200b\ufeff", " ") | {"（": "(", "）": ")"})
_END = r'(?=[\s()"|]|$)'
_NAME = r"[A-Za-z][A-Za-z_]*"
_CODE = r"[A-Za-z]{2,20}"
_DOTTED = rf"\.(?P<dotted>{_CODE}(?:(?:, ?|\.){_CODE}){{0,20}})\."  # .ti,ab.
_SQUARED = rf"\[(?P<squared>{_CODE}(?:, ?{_CODE})*)\]"  # [ti,ab]
_SUFFIX = rf"(?:{_DOTTED}|{_SQUARED}){_END}"
_ANY_SUFFIX = re.sub(r"\?P<\w+>", "?:", _SUFFIX)
_LETTER = rf'(?:(?!{_ANY_SUFFIX})[^\s()"|])'
_BRACKETED = r"\([\w,+-]++\)"  # (OH) in Ca(OH)2
_OPERATOR = r"(?P<name>AND|OR|NOT|XOR)|(?P<near>ADJ|NEAR|WITH|SAME)(?P<distance>\d{0,9})"
_COMPARISON = r'\s*(?:<>|[<>]=?|=|[≤≥])\s*"?\d[\d-]*"?'  # >=20200101

_SPACE = re.compile(r"\s*")
_SUFFIX_CODES = re.compile(_SUFFIX)
_OPERATORS = re.compile(rf"(?i:{_OPERATOR}){_END}|(?P<bar>\|\|?)|(?P<ampersand>&&?){_END}")
_NEGATED = re.compile(rf"\s+(?i:{_OPERATOR}){_END}")
_LOOSE_DISTANCE = re.compile(r" (\d{1,3}) \w")  # a NEAR 3 b
_UNIT_POINT = re.compile(rf"\.{_END}")  # 180° C.
_SET = {"default": re.compile(r"#(\d{1,9})"), "ppubs": re.compile(r"[#Ll](\d{1,9})")}
_TERM_END = re.compile(rf"{_END}|{_ANY_SUFFIX}")
_PREFIX = re.compile(rf"({_NAME}(?:,{_NAME})*):")
_DATE_CODE = re.compile(rf"@({_NAME})((?:{_COMPARISON})*)")
_CALL = re.compile(r"(within|covers|closed|case|of)\(", re.IGNORECASE)
_SUBJECT = re.compile(r'\s*((?:"[^"]*"|[^,()"]|,(?=\d+-[^\W\d])|\([^()]*\))+),')  # 1,2-diol in of(1,2-diol, 5%)
_QUOTED = re.compile(r'"([^"]*)"')
_BOUNDS = re.compile(rf"[\[{{][^\[\]{{}}]*[\]}}](?={_TERM_END.pattern})|(?:{_COMPARISON})+(?={_TERM_END.pattern})")
_WORD = re.compile(
    rf"(?:{_BRACKETED}(?=[\w-])(?!(?i:{_OPERATOR}){_END}))?{_LETTER}++(?:{_BRACKETED}{_LETTER}*+)*+"  # (meth)acrylate
)
_SPACED = {
    **dict.fromkeys(CLASS_FIELDS, re.compile(r"[A-Za-z]\d\d[A-Za-z] \d+/[\d*?$]+")),  # H01M 10/052
    **dict.fromkeys(
        NUMBER_FIELDS, re.compile(rf"[A-Z]{{2}} [A-Z]{{0,2}}\d[\d,/]*(?: [A-Z]\d?{_END})?")
    ),  # US 7,654,321 B2
}
_FOREIGN_FIELD = re.compile(rf"({_NAME})(?:=|[<>]=?(?=\d{{4}}))")  # ti=battery
_FOREIGN_OPERATOR = re.compile(r"(?:(ADJ|NEAR|WITH|SAME)|W|PRE|prox)/(?:distance<)?(\d+)", re.IGNORECASE)  # NEAR/3


@dataclass(frozen=True, slots=True)
class Token:
    """`kind` is a terminal of the grammar."""

    kind: str
    position: int
    text: str
    """A term without its quotes, or the name of an operator or function."""
    number: int = 1
    """An operator's distance, or a set's number."""
    negated: bool = False
    quoted: bool = False
    fields: tuple[str, ...] = ()
    subject: str = ""
    """The first argument of `of`."""
    reading: TypedRange | InputError | None = None
    """A term as a range, or why it is a faulty one. Only its field, which may come later, tells whether that counts."""


_ENDS_OPERAND = {"TERM", "SET", "CLOSE", "SUFFIX"}
_STARTS_OPERAND = {"TERM", "SET", "OPEN", "PREFIX", "CALL"}


class Lexer:
    def __init__(self, text: str, dialect: Dialect, warnings: list[str]) -> None:
        if len(text) > LONGEST_QUERY:
            advice = "Split it into sets."
            raise TooLargeError(f"The query has more than {LONGEST_QUERY:,} characters. {advice}", LONGEST_QUERY)
        self._text = text.translate(_PLAIN)
        self._dialect = dialect
        self._warnings = warnings
        self._at = 0

    def __iter__(self) -> Iterator[Token]:
        """The tokens, with an operator whose text is a space between any two operands."""
        previous = ""
        while self._take(_SPACE) and self._at < len(self._text):
            for token in self._next():
                if previous in _ENDS_OPERAND and token.kind in _STARTS_OPERAND:
                    yield Token("OR" if self._dialect == "ppubs" else "AND", token.position, " ")
                previous = token.kind
                yield token

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _next(self) -> list[Token]:
        start = self._at
        if codes := self._take(_SUFFIX_CODES):
            fields = read_fields(codes["dotted"] or codes["squared"], start + 1, codes=True)
            return [Token("SUFFIX", start, codes[0], fields=fields)]
        if dated := self._take(_DATE_CODE):
            if not dated[2]:
                raise mistake(start, f'"{dated[0]}" lacks a date', f"Write it as {dated[0]}>=20200101<=20201231.")
            prefix = Token("PREFIX", start, dated[1], fields=read_fields(dated[1], start + 1, codes=True))
            return [prefix, Token("TERM", dated.start(2), dated[2])]
        return self._prefix() or [self._operator() or self._call() or self._set() or self._quoted() or self._term()]

    def _is_operator(self, found: re.Match[str]) -> bool:
        return not found["near"] or found["near"].isupper() or self._dialect == "ppubs"

    def _operator(self) -> Token | None:
        start = self._at
        if not (found := _OPERATORS.match(self._text, start)):
            return None
        if not self._is_operator(found):
            self._warnings.append(f'"{found[0]}" was searched as a word. The operator is {found[0].upper()}.')
            return None
        self._at = found.end()
        name = (found["name"] or found["near"] or ("OR" if found["bar"] else "AND")).upper()
        after = _NEGATED.match(self._text, self._at) if name == "NOT" else None
        if negated := bool(after and after["near"] and self._is_operator(after)):
            found = self._take(_NEGATED) or found
            name = found["near"].upper()
        distance = int(found["distance"] or 1)
        if not 1 <= distance <= _FARTHEST.get(name, 1):
            raise mistake(start, f"{name}{distance} is out of range", f"Give a distance from 1 to {_FARTHEST[name]}.")
        number = _LOOSE_DISTANCE.match(self._text, self._at) if found["near"] and not found["distance"] else None
        if number and not self._reading(number.start(1)):
            self._warnings.append(f"If {number[1]} after {name} is its distance, write {name}{number[1]}.")
        return Token("NEAR" if name == "ADJ" else name, start, name, distance, negated)

    def _prefix(self) -> list[Token]:
        start = self._at
        if not (found := _PREFIX.match(self._text, start)):
            return []
        names, following = found[1], self._text[found.end() : found.end() + 1]
        if (
            not names.islower()
            and (following.isupper() or following.isdigit())
            and not suggested_name(names.split(",")[0])
        ):
            self._warnings.append(f'"{names}" is no field, so it was searched as a word.')  # Nd:YAG
            return []
        self._at = found.end()
        prefix = Token("PREFIX", start, found[0], fields=read_fields(names, start, codes=False))
        if prefix.fields[0] in _SPACED and (spaced := self._take(_SPACED[prefix.fields[0]])):
            return [prefix, Token("TERM", spaced.start(), spaced[0])]
        return [prefix]

    def _call(self) -> Token | None:
        start = self._at
        if not (found := self._take(_CALL)):
            return None
        name = found[1].lower()
        if name != "of":
            return Token("CALL", start, name)
        if not (subject := self._take(_SUBJECT)):
            raise mistake(start, "of() lacks its first argument", "Write it as of(thickness, 10-50 nm).")
        return Token("CALL", start, name, subject=subject[1].strip())

    def _set(self) -> Token | None:
        found = _SET[self._dialect].match(self._text, self._at)
        if not (found and _TERM_END.match(self._text, found.end())):
            return None
        self._at = found.end()
        return Token("SET", found.start(), found[0], int(found[1]))

    def _quoted(self) -> Token | None:
        start = self._at
        if self._text[start] != '"':
            return None
        if not (found := self._take(_QUOTED)):
            raise mistake(start, "A quotation mark is never closed", "Add the closing one.")
        if self._text.startswith("~", self._at):
            raise mistake(self._at, "A phrase takes no ~", "For words near each other, write a NEAR3 b.")
        return Token("TERM", start, found[1], quoted=True)

    def _reading(self, position: int) -> TypedRange | InputError | None:
        try:
            return read_range(self._text, position)
        except InputError as error:
            return error

    def _term(self) -> Token:
        start = self._at
        reading = None if self._text[start] == ")" else self._reading(start)
        if isinstance(reading, TypedRange):
            self._at = reading.quantity.end
            if self._text[self._at - 1] == "." and _SUFFIX_CODES.match(self._text, self._at - 1):  # 5 min.clm.
                self._at -= 1
            self._take(_UNIT_POINT)
        elif word := self._take(_BOUNDS) or self._take(_WORD):
            self._refuse_foreign(word[0], start)
        else:
            self._at += 1
            return Token("OPEN" if self._text[start] == "(" else "CLOSE", start, self._text[start])
        return Token("TERM", start, self._text[start : self._at], reading=reading)

    @staticmethod
    def _refuse_foreign(word: str, position: int) -> None:
        """Searching another tool's syntax as words would give few or no hits, and no hint why."""
        if operator := _FOREIGN_OPERATOR.fullmatch(word):
            ours = f"{(operator[1] or 'NEAR').upper()}{operator[2]}"
            raise mistake(position, f'Unknown operator "{word}"', f'Did you mean "{ours}"?')
        if (field := _FOREIGN_FIELD.match(word)) and field[1].lower() in CODES | NAMES:
            raise mistake(position, f'Unknown form "{field[0]}"', f'Did you mean "{suggested_name(field[1])}:"?')
        stem, dot, codes = word.lower().rpartition(".")
        if dot and len(stem) != 1 and all(code in CODES for code in codes.split(",")):
            raise mistake(position + len(stem), f'".{codes}" lacks its last point', f'Did you mean ".{codes}."?')
