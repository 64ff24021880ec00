"""Loads the word lists in `data/`."""

from functools import cache
from pathlib import Path


@cache
def lines(name: str) -> list[str]:
    text = (Path(__file__).parent / "data" / name).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@cache
def meanings(name: str) -> dict[str, str]:
    """Each spelling of a file with lines `meaning = spelling, spelling`, in the file's order."""
    pairs = (line.split(" = ") for line in lines(name))
    return {spelling: meaning for meaning, spellings in pairs for spelling in spellings.split(", ")}
