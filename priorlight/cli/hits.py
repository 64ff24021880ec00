"""Prints the answer of a search as a table."""

import re
from typing import Any

from rich.box import HORIZONTALS
from rich.console import Console
from rich.table import Table
from rich.text import Text

type Answer = dict[str, Any]

_CONTEXT = 70
"""Characters on each side of a mark."""
_MARKS_SHOWN = 6
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
WIDTH_IN_A_PIPE = 140


def plain(text: str) -> str:
    """A document's text must not steer the terminal."""
    return _CONTROLS.sub(" ", text)


def _converted(mark: Answer) -> str:
    """A quantity in the query's unit, unless the document wrote it so."""
    quantity = mark["quantity"]
    if not quantity or (quantity["unit"] in mark["text"].replace("° ", "°") and not quantity["widened"]):
        return ""
    low, high = (None if quantity[end] is None else f"{quantity[end]:.6g}" for end in ("low", "high"))
    if low is None or high is None:
        sign = "<≤"[not quantity["high_strict"]] if low is None else ">≥"[not quantity["low_strict"]]
        return f" (= {sign} {low or high} {quantity['unit']})"
    return f" (= {low if low == high else f'{low} to {high}'} {quantity['unit']})"


def _excerpt(evidence: Answer) -> Text:
    """The marks, in square brackets so that they also show without colour, and the text around them."""
    text, excerpt, done = plain(evidence["text"]), Text(), 0
    for mark in evidence["marks"][:_MARKS_SHOWN]:
        if mark["end"] <= done:
            continue
        before = text[done : mark["start"]]
        if len(before) > 2 * _CONTEXT:
            before = f"{before[:_CONTEXT].rpartition(' ')[0] if done else ''} … {before[-_CONTEXT:].partition(' ')[2]}"
        excerpt.append(before if done else before.lstrip())
        excerpt.append(f"[{text[max(done, mark['start']) : mark['end']]}]", "bold yellow")
        excerpt.append(_converted(mark), "cyan")
        done = mark["end"]
    rest = text[done:]
    return excerpt.append(rest if len(rest) <= _CONTEXT else f"{rest[:_CONTEXT].rpartition(' ')[0]} …")


def _details(hit: Answer) -> Text:
    passages = (Text.assemble((plain(one["location"]) + ": ", "green"), _excerpt(one)) for one in hit["evidence"])
    return Text("\n").join([Text(plain(hit["title"]), "bold"), *passages])


def print_results(results: Answer) -> None:
    """Hits go to standard output, and warnings to standard error."""
    output, remarks = Console(highlight=False), Console(stderr=True, highlight=False, markup=False, emoji=False)
    if not output.is_terminal:
        output.width = WIDTH_IN_A_PIPE
    total, hits = results["total"], results["hits"]
    output.print(Text(f"{total:,} {'hit' if total == 1 else 'hits'} for {plain(results['parsed'])}"), soft_wrap=True)
    table = Table(box=HORIZONTALS, show_lines=True, show_edge=False)
    table.add_column("Document", overflow="fold", no_wrap=True, max_width=24)
    table.add_column("Title and evidence", overflow="fold")
    for hit in hits:
        table.add_row(Text(f"{plain(hit['id'])}\n{hit['published'] or ''}".strip()), _details(hit))
    if hits:
        output.print(table)
    for warning in results["warnings"]:
        remarks.print(f"Warning: {plain(warning)}", soft_wrap=True)
    if results["cursor"]:
        remarks.print(f"For the next page, add: --cursor {results['cursor']}", soft_wrap=True)
