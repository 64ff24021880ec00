"""`priorlight novelty` and `priorlight clearance`."""

import json
import re
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer
lazy from pydantic import TypeAdapter

from priorlight.cli.arguments import AsJson
from priorlight.cli.client import connect
from priorlight.errors import InputError
lazy from priorlight.search.novelty.answers import ClearanceAnswer, NoveltyAnswer
lazy from priorlight.search.novelty.report import Report, clearance_report, novelty_report

Before = Annotated[str | None, typer.Option(metavar="DATE", help="Only documents published before this ISO date.")]
Filter = Annotated[str | None, typer.Option(metavar="QUERY", help="Any query. It applies before ranking.")]
Size = Annotated[int, typer.Option(help="How many hits.")]
Export = Annotated[Path | None, typer.Option(dir_okay=False, help="Write the charts to this .xlsx or .docx file.")]

_WIDTH = 110
_QUOTED_LINES = 3


def command(
    claim: Annotated[str | None, typer.Argument(help="A claim or free text; - reads standard input.")] = None,
    patent: Annotated[str | None, typer.Option(help="Search this patent's claim, before its filing date.")] = None,
    claim_number: Annotated[int | None, typer.Option(help="Which claim. By default the first live one.")] = None,
    elements: Annotated[
        typer.FileText | None, typer.Option(help='A JSON file of edited elements: [{"text", "weight", "required"}].')
    ] = None,
    like: Annotated[list[str] | None, typer.Option(help="A relevant document to find more of. Repeatable.")] = None,
    document: Annotated[str | None, typer.Option(help="Chart this one document instead of searching.")] = None,
    before: Before = None,
    cutoff: Annotated[bool, typer.Option(help="Keep to documents older than the patent's filing date.")] = True,
    family: Annotated[bool, typer.Option(help="Let the patent's family be hits.")] = False,
    filter: Filter = None,
    fields: Annotated[list[str] | None, typer.Option("--in", help="Text fields that may match, with commas.")] = None,
    size: Size = 10,
    depth: Annotated[Literal["fast", "thorough"], typer.Option(help="thorough reranks with a transformer.")] = "fast",
    export: Export = None,
    as_json: AsJson = False,
) -> None:
    """Find prior art for a claim, and chart it element by element."""
    try:
        edited = elements and json.load(elements)
    except ValueError as error:
        raise InputError(f"The file in --elements is not JSON: {error}") from error
    request: dict[str, object] = {
        "claim": _text(claim),
        "patent": patent,
        "claim_number": claim_number,
        "elements": edited,
        "like": like or [],
        "document": document,
        "before": before,
        "cutoff": cutoff,
        "family": family,
        "filter": filter,
        "in": [name.strip() for names in fields for name in names.split(",")] if fields else None,
        "size": size,
        "depth": depth,
    }
    _ask("novelty", request, export, as_json, lambda answer: novelty_report(_typed(NoveltyAnswer, answer)))


def clearance(
    product: Annotated[str, typer.Argument(help="A description of the product; - reads standard input.")],
    before: Before = None,
    filter: Filter = None,
    size: Size = 10,
    export: Export = None,
    as_json: AsJson = False,
) -> None:
    """Chart the nearest independent claims against a product, for freedom to operate."""
    request: dict[str, object] = {"product": _text(product), "before": before, "filter": filter, "size": size}
    _ask("clearance", request, export, as_json, lambda answer: clearance_report(_typed(ClearanceAnswer, answer)))


def _text(argument: str | None) -> str | None:
    return sys.stdin.read() if argument == "-" else argument


def _typed[T](kind: type[T], answer: object) -> T:
    return TypeAdapter(kind).validate_python(answer)


def _ask(
    route: str, request: dict[str, object], export: Path | None, as_json: bool, report: Callable[[object], Report]
) -> None:
    if export and (export.suffix.lower() not in (".xlsx", ".docx") or not export.parent.is_dir()):
        raise InputError(f'Cannot export to "{export}". Name an .xlsx or .docx file in a folder that exists.')
    with connect() as api:
        if export:
            export.write_bytes(
                b"".join(api.download(f"/v1/{route}/export?format={export.suffix[1:].lower()}", request))
            )
        elif as_json:
            typer.echo(json.dumps(api.post(f"/v1/{route}", request), ensure_ascii=False))
        else:
            _show(report(api.post(f"/v1/{route}", request)))


def _telling_part(passage: str, element: str) -> str:
    """The few lines of a long passage that have most of the element's words."""
    wanted = set(re.findall(r"\w{4,}", element.lower()))
    lines = textwrap.wrap(passage, _WIDTH)
    parts = [" ".join(lines[first : first + _QUOTED_LINES]) for first in range(max(1, len(lines) - _QUOTED_LINES + 1))]
    best = max(parts, key=lambda part: sum(word in part.lower() for word in wanted))
    return ("" if best is parts[0] else "… ") + best + ("" if best is parts[-1] else " …")


def _show(report: Report) -> None:
    def say(text: str, indent: int = 0, *, bold: bool = False) -> None:
        printable = "".join(character if character.isprintable() else " " for character in text)
        for line in textwrap.wrap(printable, _WIDTH - indent):
            typer.secho(" " * indent + line, bold=bold)

    say(report.title if report.tables else f"{report.title}: no hits", bold=True)
    for note in report.notes:
        say(note)
    for table in report.tables:
        typer.echo()
        say(table.heading, bold=True)
        say(table.about)
        for number, line in enumerate(table.lines, 1):
            say(f"{number}. {line.element}", 2)
            say(f"{line.verdict} ({line.score:.2f}) {line.place}", 5, bold=True)
            say(_telling_part(line.passage, line.element), 5)
            say(line.remarks.replace("\n", "; "), 5)
