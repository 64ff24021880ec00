"""`priorlight search`"""

from typing import Annotated

import typer

from priorlight.cli.arguments import AsJson
from priorlight.cli.selection import Approximate, DialectOption, InProject, QueryText, SortOption, ask, selection
from priorlight.cli.tables import print_json
lazy from priorlight.cli.client import connect
lazy from priorlight.cli.hits import print_results


def command(
    query: QueryText,
    size: Annotated[int, typer.Option(min=0, max=1000, help="Hits on this page.")] = 20,
    cursor: Annotated[str | None, typer.Option(help="From the page before.")] = None,
    sort: SortOption = "relevance",
    evidence: Annotated[int, typer.Option(min=0, help="Passages to show for each hit.")] = 3,
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    project: InProject = None,
    as_json: AsJson = False,
) -> None:
    """Find every document that answers a query, with the passages that make it true."""
    request = selection(query, dialect, approximate, project)
    request |= {"size": size, "cursor": cursor, "sort": sort, "evidence": evidence}
    with connect() as api:
        results = ask(api, "/v1/search", request)
    if as_json:
        print_json(results)
    else:
        print_results(results)
