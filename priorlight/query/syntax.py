"""The grammar, and the tree that it gives before any field or term is read."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import lark
from lark.lexer import Lexer

from priorlight.errors import InputError
from priorlight.query.lexer import Token
from priorlight.query.mistakes import mistake

_GRAMMAR = """
?any:       one | any OR one                    -> join
?one:       all | one XOR all                   -> pair
?all:       paragraph | all AND paragraph       -> join
          | all AND? NOT paragraph              -> exclude
?paragraph: sentence | paragraph SAME sentence  -> pair
?sentence:  close | sentence WITH close         -> pair
?close:     prefixed | close NEAR prefixed      -> pair
?prefixed:  suffixed | PREFIX prefixed          -> prefix
?suffixed:  atom | suffixed SUFFIX              -> suffix
?atom:      TERM -> leaf | SET -> leaf
          | OPEN any CLOSE                      -> bracket
          | CALL any CLOSE                      -> call

%declare OR XOR AND NOT SAME WITH NEAR PREFIX SUFFIX TERM SET OPEN CALL CLOSE
"""


@dataclass(slots=True)
class Syntax:
    """A term or set; a field, function or NOT with its one operand; or an operator with its operands."""

    token: Token
    operands: list[Syntax]


@lark.v_args(inline=True)
class _Builder(lark.Transformer[lark.Token, Syntax]):
    def leaf(self, token: lark.Token) -> Syntax:
        return Syntax(token.value, [])

    def bracket(self, _open: lark.Token, inner: Syntax, _close: lark.Token) -> Syntax:
        return inner

    def call(self, function: lark.Token, inner: Syntax, _close: lark.Token) -> Syntax:
        return Syntax(function.value, [inner])

    def prefix(self, fields: lark.Token, inner: Syntax) -> Syntax:
        return Syntax(fields.value, [inner])

    def suffix(self, inner: Syntax, fields: lark.Token) -> Syntax:
        return Syntax(fields.value, [inner])

    def pair(self, left: Syntax, operator: lark.Token, right: Syntax) -> Syntax:
        return Syntax(operator.value, [left, right])

    def join(self, left: Syntax, operator: lark.Token, right: Syntax) -> Syntax:
        return _joined(left, operator.value, right)

    def exclude(self, left: Syntax, *rest: lark.Token | Syntax) -> Syntax:
        negation, right = rest[-2:]
        assert isinstance(negation, lark.Token)
        assert isinstance(right, Syntax)
        return _joined(left, Token("AND", negation.value.position, "NOT"), Syntax(negation.value, [right]))


def _joined(left: Syntax, operator: Token, right: Syntax) -> Syntax:
    """A run of one operator is one node, so that a list of any length is no deeper than a pair."""
    if (left.token.kind, left.token.text) != (operator.kind, operator.text):
        return Syntax(operator, [left, right])
    left.operands.append(right)
    return left


class _NoLexer(Lexer):
    """Tokens are fed to the parser: ranges cannot be told from words by regular expressions."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, lexer_state: object, parser_state: object = None):  # type: ignore[no-untyped-def]
        return iter(())


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, parser="lalr", start="any", lexer=_NoLexer, transformer=_Builder())


def _misplaced(token: Token, previous: Token | None, open_brackets: list[Token]) -> InputError:
    if token.kind == "CLOSE" and not open_brackets:
        return mistake(token.position, "A bracket closes that was never opened", "Remove it, or add its opening one.")
    if token.kind == "NOT":
        return mistake(token.position, "NOT has nothing on its left", "For all other documents, write * NOT word.")
    if previous is None:
        advice = "To search for it as a word, put it in quotes."
        return mistake(token.position, f'"{token.text}" has nothing on its left', advice)
    advice = "Put a word, range or bracket there. To search for an operator as a word, put it in quotes."
    return mistake(token.position, f'"{token.text}" cannot follow "{previous.text}"', advice)


def _unfinished(last: Token | None, open_brackets: list[Token]) -> InputError:
    if last is None:
        return InputError("The query is empty. For every document, write *.", 0)
    if open_brackets and last.kind in ("TERM", "SET", "CLOSE", "SUFFIX"):
        return mistake(open_brackets[-1].position, "A bracket is never closed", 'Add ")" where its group ends.')
    return mistake(last.position, f'Nothing follows "{last.text}"', "Add what to search for, or remove it.")


def parse(tokens: Iterable[Token]) -> Syntax:
    parser = _parser().parse_interactive("")
    previous: Token | None = None
    open_brackets: list[Token] = []
    for token in tokens:
        fed = lark.Token(token.kind, "")
        fed.value = token
        try:
            parser.feed_token(fed)
        except lark.UnexpectedToken:
            raise _misplaced(token, previous, open_brackets) from None
        if token.kind in ("OPEN", "CALL"):
            open_brackets.append(token)
        elif token.kind == "CLOSE":
            open_brackets.pop()
        previous = token
    try:
        tree: Syntax = parser.feed_token(lark.Token("$END", ""))
    except lark.UnexpectedToken:
        raise _unfinished(previous, open_brackets) from None
    return tree
