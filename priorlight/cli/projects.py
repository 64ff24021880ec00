"""`priorlight project`"""

import shlex
from typing import Annotated
lazy from urllib.parse import quote

import typer

from priorlight.cli.arguments import AsJson
from priorlight.cli.saving import FormatOption, Output, format_of, save
from priorlight.cli.selection import Approximate, DialectOption, QueryText, SortOption, ask, selection
from priorlight.cli.tables import print_json, print_table
lazy from priorlight.cli.client import connect
lazy from priorlight.cli.hits import print_results

app = typer.Typer(help="Keep the numbered sets of a search, combine them, and report them.", no_args_is_help=True)


def _not_empty(name: str) -> str:
    if not name:
        raise typer.BadParameter("It is empty.")
    return name


Name = Annotated[str, typer.Argument(metavar="NAME", callback=_not_empty)]


def _path(name: str) -> str:
    return f"/v1/projects/{quote(name, safe='')}"


@app.command()
def create(name: Name, description: Annotated[str, typer.Option(help="Goes into the report.")] = "") -> None:
    """Start a project."""
    with connect() as api:
        api.post("/v1/projects", {"name": name, "description": description})


@app.command("list")
def list_projects(as_json: AsJson = False) -> None:
    """List your projects."""
    with connect() as api:
        projects = api.get("/v1/projects")
    if as_json:
        print_json(projects)
    else:
        rows = ((one["name"], one["set_count"], one["created"][:10], one["description"]) for one in projects)
        print_table(("Project", "Sets", "Created", "Description"), rows)


@app.command()
def search(
    name: Name,
    query: QueryText,
    note: Annotated[str, typer.Option(help="Goes into the report.")] = "",
    size: Annotated[int, typer.Option(min=0, max=1000, help="Hits to show.")] = 20,
    sort: SortOption = "relevance",
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    as_json: AsJson = False,
) -> None:
    """Search, and keep the query as the project's next set. It may name earlier ones: '#1 AND #2'."""
    request = selection(query, dialect, approximate)
    with connect() as api:
        # The hits come first, so that a mistake in any option leaves no set behind.
        results = ask(api, "/v1/search", request | {"project": name, "size": size, "sort": sort})
        number = ask(api, f"{_path(name)}/sets", request | {"note": note})["number"]
    if as_json:
        print_json({"set": number} | results)
        return
    typer.echo(f"Set #{number}")
    print_results(results | {"cursor": None})
    if results["cursor"]:
        typer.echo(f"To page through all hits: priorlight search '#{number}' --project {shlex.quote(name)}", err=True)


@app.command()
def show(name: Name, as_json: AsJson = False) -> None:
    """List a project's sets."""
    with connect() as api:
        history = api.get(_path(name))
    if as_json:
        print_json(history)
    else:
        rows = ((f"#{one['number']}", one["total"], one["query"], one["note"]) for one in history["sets"])
        print_table(("Set", "Hits", "Query", "Note"), rows)


@app.command()
def report(name: Name, output: Output = None, kind: FormatOption = None) -> None:
    """Write a project's history as a search report."""
    path = f"{_path(name)}/report?format={format_of(output, kind)}"
    with connect() as api:
        save(api.download(path), output)


@app.command()
def delete(name: Name) -> None:
    """Remove a project with its sets."""
    with connect() as api:
        api.call("DELETE", _path(name))
