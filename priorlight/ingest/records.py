"""Reads a document given as a JSON object: a line of JSON Lines, or a row of a spreadsheet."""

import json
import re
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from priorlight.errors import InputError
from priorlight.ingest.bibliography import finished, language_code
from priorlight.ingest.claim_lists import printed_number, single_claims
from priorlight.ingest.classes import class_symbol, listed_symbols
from priorlight.ingest.columns import DATE_ORDER
from priorlight.ingest.dates import written_date
from priorlight.ingest.numbers import application_key, canonical_id, publication
from priorlight.ingest.prose import paragraphs
from priorlight.patent import Passage, Patent

_LONGEST_ID = 200
_SEPARATOR = re.compile(r"[;|\n]")
_NUMBER_SEPARATOR = re.compile(r"[;|\n]|, ?(?=[A-Z]{2})")
_PASSAGE = 'a text, or an object with "text" and perhaps "number", "kind", "language" and "breaks"'


def parse(text: str) -> Patent:
    """The keys are the names of fields, as `Columns.record` gives them."""
    record = json_value(text)
    if not isinstance(record, dict):
        raise InputError('A record must be a JSON object with "id" and some text.')

    def field[T](name: str, convert: Callable[[Any], T]) -> T:
        try:
            return convert(record.get(name))
        except InputError as error:
            raise InputError(f'In "{name}": {error}') from error

    earliest = partial(_earliest_date, order=record.get(DATE_ORDER))
    patent = Patent(
        field("id", _id),
        published=field("published", earliest),
        filed=field("filed", earliest),
        priority=field("priority", earliest),
        language=language_code(field("language", _text)),
        application=field("application", _application),
        related=field("related", _numbers),
        cites=field("cites", _numbers),
        ipc=field("ipc", _symbols),
        cpc=field("cpc", _symbols),
        applicants=field("applicants", _items),
        inventors=field("inventors", _items),
        titles=field("titles", _passages) or field("title", _passages),
        abstract=field("abstract", _passages),
        claims=field("claims", partial(_passages, cut=single_claims)),
        description=field("description", partial(_passages, cut=paragraphs)),
    )
    if not any(passage.text.strip() for passage in patent.passages()):
        raise InputError(f"{patent.id} has no text. Give it a title, abstract, claims or description.")
    for claim in patent.claims:
        claim.number = claim.number or printed_number(claim.text)
    return finished(patent)


def json_value(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not JSON: {error}.") from error


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f"{json.dumps(value)[:60]} is not a text.")
    if re.search("[\ud800-\udfff]", text := str(value)):
        raise InputError("There is an invalid character. Save the file as UTF-8.")
    return text


def _id(value: object) -> str:
    name = canonical_id(_text(value))
    if not name or len(name) > _LONGEST_ID or not name.isprintable():
        raise InputError(f"A record needs a number or name, on one line of at most {_LONGEST_ID} characters.")
    return name


def _items(value: object, separator: re.Pattern[str] = _SEPARATOR) -> list[str]:
    items = map(_text, value) if isinstance(value, list) else separator.split(_text(value))
    return [item.strip() for item in items if item.strip()]


def _earliest_date(value: object, order: str | None) -> date | None:
    return min((written_date(text, order) for text in _items(value)), default=None)


def _application(value: object) -> str | None:
    """A bare serial number stays as it is: without its office it could match an unrelated application."""
    number = _text(value).strip()
    key = application_key(number)
    return number or None if key.startswith("/") else key


def _numbers(value: object) -> list[str]:
    """Publications, and applications in the spelling of `application_key`."""
    return [
        number
        if re.fullmatch(r"US\d\d/\d{6}|[A-Z]{2}/.*", number)
        else str(publication(number) or _application(number))
        for number in _items(value, _NUMBER_SEPARATOR)
    ]


def _symbols(value: object) -> list[str]:
    written = [symbol for item in _items(value) for symbol in listed_symbols(item)]
    return [class_symbol(symbol) or symbol for symbol in written]


def _passages(value: object, cut: Callable[[str], list[str]] = lambda text: [text]) -> list[Passage]:
    """A list gives its passages as they are. One text is cut into them."""
    if isinstance(value, list):
        return [_passage(item) for item in value]
    return [Passage(text) for text in cut(_text(value)) if text]


def _passage(item: object) -> Passage:
    if not isinstance(item, dict):
        return Passage(_text(item))
    text, kind, breaks = _text(item.get("text")), item.get("kind", "text"), item.get("breaks") or []
    offsets = isinstance(breaks, list) and all(isinstance(at, int) and 0 < at < len(text) for at in breaks)
    if "text" not in item or kind not in ("text", "heading", "table") or not offsets:
        raise InputError(f"A passage must be {_PASSAGE}.")
    number, language = _text(item.get("number")) or None, language_code(_text(item.get("language")))
    return Passage(text, number, kind, language, sorted(set(breaks)))
