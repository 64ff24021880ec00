"""`priorlight search`"""

import json
import sys
from typing import Annotated, Any, Literal

import typer

from priorlight.cli.arguments import AsJson
from priorlight.errors import InputError
lazy from priorlight.cli.client import connect
lazy from priorlight.cli.hits import print_results

_SHOWN_AROUND = 40


QueryText = Annotated[str, typer.Argument(metavar="QUERY", help="A query, or - to read it from standard input.")]
DialectOption = Annotated[
    Literal["default", "ppubs"], typer.Option(help="ppubs applies all rules of USPTO Patent Public Search.")
]
Approximate = Annotated[bool, typer.Option("--approximate", help="Widen 'about' values; read 'room temperature'.")]


def _pointed_at(error: InputError, query: str) -> InputError:
    """The same error, with a line of the query and a caret under the mistake."""
    if error.position is None:
        return error
    start = max(0, error.position - _SHOWN_AROUND)
    excerpt = "".join(" " if one.isspace() else one for one in query[start : error.position + _SHOWN_AROUND])
    return InputError(f"{error}\n  {excerpt}\n  {' ' * (error.position - start)}^", error.position)


def command(
    query: QueryText,
    size: Annotated[int, typer.Option(min=0, max=1000, help="Hits on this page.")] = 20,
    cursor: Annotated[str | None, typer.Option(help="From the page before.")] = None,
    sort: Annotated[
        str, typer.Option(help="relevance, published, filed or priority; -published is latest first.")
    ] = "relevance",
    evidence: Annotated[int, typer.Option(min=0, help="Passages to show for each hit.")] = 3,
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    as_json: AsJson = False,
) -> None:
    """Find every document that answers a query, with the passages that make it true."""
    query = sys.stdin.read() if query == "-" else query
    request: dict[str, Any] = {"query": query, "dialect": dialect, "approximate": approximate}
    request |= {"size": size, "cursor": cursor, "sort": sort, "evidence": evidence}
    with connect() as api:
        try:
            results = api.post("/v1/search", request)
        except InputError as error:
            raise _pointed_at(error, query) from error
    if as_json:
        typer.echo(json.dumps(results, ensure_ascii=False))
    else:
        print_results(results)
