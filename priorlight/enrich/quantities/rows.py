"""Reads the rows of the quantity data files, and builds patterns from their phrases."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby

from priorlight.enrich.resources import data_lines
from priorlight.errors import InputError

_COLUMN = re.compile(r"\s+\|(?=\s|$)")
_NEVER = "(?!)"


def rows(name: str, *columns: str) -> Iterator[tuple[str, list[str]]]:
    """Each line's place and cells. Empty cells at the end may be left out."""
    for place, line in data_lines(name):
        cells = [cell.strip() for cell in _COLUMN.split(line)]
        if not 2 <= len(cells) <= len(columns):
            raise InputError(f'{place}: write the line as "{" | ".join(columns)}", with a space on each side of "|".')
        yield place, cells + [""] * (len(columns) - len(cells))


def items(cell: str) -> list[str]:
    return [item.strip() for item in cell.split(",") if item.strip()]


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Tells the user which line a fault comes from."""
    try:
        yield
    except (ValueError, re.PatternError) as error:
        raise InputError(f"{place}: {error}.") from error


def any_of(phrases: Iterable[str], *, whole: bool = True) -> str:
    """A pattern for the longest of the phrases that ends with a `whole` word. As a trie, it tries few branches."""

    def branches(tails: list[str], last: str) -> str:
        options = [
            (r"\s+" if first == " " else re.escape(first)) + branches([tail[1:] for tail in group], first)
            for first, group in groupby(filter(None, tails), key=lambda tail: tail[0])
        ]
        if "" in tails:
            options.append(r"(?![^\W\d_])" if whole and last.isalpha() else "")
        return options[0] if len(options) == 1 else f"(?:{'|'.join(options) or _NEVER})"

    return branches(sorted(set(phrases)), "")


def any_of_backward(phrases: Iterable[str]) -> str:
    """The same, for `Page.backward`."""
    return any_of(phrase[::-1] for phrase in phrases)
