"""`priorlight export`, `families`, `facets` and `histogram`."""

from typing import Annotated, Any

import typer

from priorlight.cli.arguments import AsJson
from priorlight.cli.saving import FormatOption, Output, format_of, save
from priorlight.cli.selection import Approximate, DialectOption, InProject, QueryText, SortOption, ask, selection
from priorlight.cli.tables import print_json, print_table, print_warnings
lazy from priorlight.cli.client import connect

_BAR = 40


def _given(**options: object) -> dict[str, object]:
    """The server has the defaults."""
    return {name: value for name, value in options.items() if value is not None}


def _split(names: str | None) -> list[str] | None:
    return None if names is None else [name.strip() for name in names.split(",")]


def _answer(path: str, request: dict[str, Any], as_json: bool) -> Any:
    """Ends the command if JSON is all that is wanted."""
    with connect() as api:
        answer = ask(api, path, request)
    if as_json:
        print_json(answer)
        raise typer.Exit
    print_warnings(answer["warnings"])
    return answer


def export(
    query: QueryText,
    output: Output = None,
    kind: FormatOption = None,
    columns: Annotated[str | None, typer.Option(help="With commas, such as id,title,first_claim,evidence.")] = None,
    sort: SortOption = "relevance",
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    project: InProject = None,
) -> None:
    """Write all hits of a query as CSV, XLSX or JSON Lines."""
    request = selection(query, dialect, approximate, project)
    options = _given(format=format_of(output, kind), columns=_split(columns), sort=sort)
    with connect() as api:
        found = ask(api, "/v1/search", request | {"size": 0})  # CSV and JSON Lines have no room for the warnings
        print_warnings(found["warnings"])
        save(api.download("/v1/export", request | options), output)
    typer.echo(f"Hits exported: {found['total']:,}", err=True)


def families(
    query: QueryText,
    size: Annotated[int, typer.Option(help="Families on this page.")] = 20,
    cursor: Annotated[str | None, typer.Option(help="From the page before.")] = None,
    sort: SortOption = "relevance",
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    project: InProject = None,
    as_json: AsJson = False,
) -> None:
    """Search, and group the publications that share an application or a priority."""
    options = _given(size=size, cursor=cursor, sort=sort, evidence=None if as_json else 0)
    answer = _answer("/v1/families", selection(query, dialect, approximate, project) | options, as_json)
    typer.echo(f"Hits: {answer['total']:,}. Families: {answer['family_count']:,}.")
    rows = (
        (("  " if place else "") + hit["id"], hit["published"], hit["title"], "" if place else " ".join(one["others"]))
        for one in answer["families"]
        for place, hit in enumerate(one["hits"])
    )
    print_table(("Document", "Published", "Title", "Members that are not hits"), rows)
    if answer["cursor"]:
        typer.echo(f"For the next page, add: --cursor {answer['cursor']}", err=True)


def facets(
    query: QueryText,
    only: Annotated[str | None, typer.Option(help="Facets, with commas, such as ipc,applicant,year,keyword.")] = None,
    size: Annotated[int, typer.Option(help="Values of each facet, up to 100.")] = 10,
    level: Annotated[str, typer.Option(help="section, class, subclass, group or subgroup.")] = "subclass",
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    project: InProject = None,
    as_json: AsJson = False,
) -> None:
    """Count the hits by class, name, year and country, and list the keywords that set them apart."""
    options = _given(facets=_split(only), size=size, level=level)
    answer = _answer("/v1/facets", selection(query, dialect, approximate, project) | options, as_json)
    typer.echo(f"Hits: {answer['total']:,}")
    for name, facet in answer["facets"].items():
        rows = [(one["count"], f"{one['value']}  {one['title'] or ''}".strip()) for one in facet["values"]]
        if rows:
            typer.echo()
            heading = f"{name} (the first {len(rows)})" if facet["more"] else name
            print_table(("Hits", heading), [*rows, (facet["missing"], "(none)")] if facet["missing"] else rows)


def _bin_label(low: float | None, high: float | None) -> str:
    return f"under {high:.12g}" if low is None else f"from {low:.12g}" + ("" if high is None else f" to {high:.12g}")


def histogram(
    query: QueryText,
    unit: Annotated[str, typer.Argument(help="As in a query: nm, °C, wt%, pH.")],
    of: Annotated[str | None, typer.Option(help="A property or constituent, such as thickness or Mg.")] = None,
    fields: Annotated[str | None, typer.Option("--in", help="Text fields, with commas.")] = None,
    bins: Annotated[int | None, typer.Option(help="About the most bins.")] = None,
    edges: Annotated[str | None, typer.Option(help="Your own edges, with commas.")] = None,
    open_ended: Annotated[bool, typer.Option("--open-ended", help="Count values such as 'above 5 mm' too.")] = False,
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    project: InProject = None,
    as_json: AsJson = False,
) -> None:
    """Show the spread of one property over the hits."""
    options = _given(unit=unit, of=of, bins=bins, edges=_split(edges), open_ended=open_ended, **{"in": _split(fields)})
    answer = _answer("/v1/histogram", selection(query, dialect, approximate, project) | options, as_json)
    typer.echo(f"Hits: {answer['total']:,}. With such a value of {answer['property']}: {answer['with_value']:,}.")
    most = max((one["count"] for one in answer["bins"]), default=0) or 1
    rows = (
        (_bin_label(one["low"], one["high"]), one["count"], "█" * -(-_BAR * one["count"] // most))
        for one in answer["bins"]
    )
    print_table((unit, "Hits", ""), rows)
