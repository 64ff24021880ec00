"""Cuts JSON Lines and JSON files into records."""

import json
import re
from collections.abc import Iterable, Iterator

lazy import ijson

from priorlight.errors import InputError, TooLargeError
from priorlight.ingest import limits
from priorlight.ingest.columns import Columns
from priorlight.ingest.raw import RawDocument, lines_of, text_document
from priorlight.ingest.records import json_value
from priorlight.patent import Rejection

_OBJECT_ON_SEVERAL_LINES = re.compile(r'\{[^\n]*(?<!\})\n\s*["{]')


def split(chunks: Iterable[str], head: str, source: str, columns: Columns) -> Iterator[RawDocument | Rejection]:
    """`head` is the start of the text, from its first character that is no space."""
    if head.startswith("[") or (_OBJECT_ON_SEVERAL_LINES.match(head) and not re.match(r".*\n\s*\{.*\}\s*\n", head)):
        for number, value in enumerate(_values(chunks, "item" if head.startswith("[") else ""), 1):
            yield from _documents(value, f"{source}, record {number}", columns)
        return
    for number, line in enumerate(lines_of(chunks), 1):
        place = f"{source}, line {number}"
        if len(line) > limits.DOCUMENT_SIZE:
            yield Rejection(place, limits.TOO_LARGE)
        elif line.strip():
            yield from _line(line.strip(), place, columns)


def _line(line: str, place: str, columns: Columns) -> Iterator[RawDocument | Rejection]:
    try:
        value = json_value(line)
    except InputError:  # parsing rejects it too, and then the job keeps the line for the user to mend
        yield text_document(place, "json", line)
        return
    try:
        yield from _documents(value, place, columns)
    except InputError as error:
        yield Rejection(place, str(error))


def record_document(source: str, record: object) -> RawDocument | Rejection:
    try:
        return text_document(source, "json", json.dumps(record, ensure_ascii=False, sort_keys=True, default=str))
    except RecursionError:
        return Rejection(source, "The record is nested too deeply.")


def _documents(value: object, source: str, columns: Columns) -> Iterator[RawDocument | Rejection]:
    """One record, or those of an envelope such as {"count": 2, "patents": [...]}."""
    if not isinstance(value, dict):
        yield record_document(source, value)
        return
    record = columns.record(value.items())
    lists = [inner for inner in value.values() if isinstance(inner, list) and inner and isinstance(inner[0], dict)]
    if "id" in record or len(lists) != 1 or any(inner is lists[0] for inner in record.values()):
        yield record_document(source, record)
        return
    for number, item in enumerate(lists[0], 1):
        yield record_document(
            f"{source}, item {number}", columns.record(item.items()) if isinstance(item, dict) else item
        )


def _values(chunks: Iterable[str], prefix: str) -> Iterator[object]:
    values, unfinished, fault = ijson.sendable_list(), 0, None
    parser = ijson.items_coro(values, prefix, multiple_values=True, use_float=True)
    try:
        for chunk in chunks:
            parser.send(chunk.encode(errors="surrogateescape"))
            unfinished = 0 if values else unfinished + len(chunk)
            if unfinished > limits.DOCUMENT_SIZE:
                raise TooLargeError(limits.TOO_LARGE)
            yield from values
            values.clear()
        parser.close()
    except (ijson.JSONError, ValueError) as error:
        fault = str(error).partition("\n")[0].rstrip(".")
    yield from values
    if fault is not None:
        raise InputError(f"The JSON is damaged ({fault}), so the rest of it was not read.")
