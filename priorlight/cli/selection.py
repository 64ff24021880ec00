"""What the commands that take a query share."""

import sys
from typing import Annotated, Any, Literal

import typer

from priorlight.errors import InputError
lazy from priorlight.cli.client import Api

_SHOWN_AROUND = 40

QueryText = Annotated[str, typer.Argument(metavar="QUERY", help="A query, or - to read it from standard input.")]
DialectOption = Annotated[
    Literal["default", "ppubs"], typer.Option(help="ppubs applies all rules of USPTO Patent Public Search.")
]
Approximate = Annotated[bool, typer.Option("--approximate", help="Widen 'about' values; read 'room temperature'.")]
InProject = Annotated[str | None, typer.Option("--project", metavar="NAME", help="The project whose sets #1 names.")]
SortOption = Annotated[str, typer.Option(help="relevance, published, filed or priority; -published is latest first.")]


def selection(query: str, dialect: str, approximate: bool, project: str | None = None) -> dict[str, Any]:
    """The part of a request that says which documents it is about."""
    request = {"query": sys.stdin.read() if query == "-" else query, "dialect": dialect, "approximate": approximate}
    return request if project is None else request | {"project": project}


def _pointed_at(error: InputError, query: str) -> InputError:
    """The same error, with a line of the query and a caret under the mistake."""
    if error.position is None:
        return error
    start = max(0, error.position - _SHOWN_AROUND)
    excerpt = "".join(" " if one.isspace() else one for one in query[start : error.position + _SHOWN_AROUND])
    return InputError(f"{error}\n  {excerpt}\n  {' ' * (error.position - start)}^", error.position)


def ask(api: Api, path: str, request: dict[str, Any]) -> Any:
    """Posts a request that has a query."""
    try:
        return api.post(path, request)
    except InputError as error:
        raise _pointed_at(error, request["query"]) from error
