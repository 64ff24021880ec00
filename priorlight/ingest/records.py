"""Reads a document given as a JSON object: a line of JSON Lines, or a row of a spreadsheet."""

import json
from datetime import date

from priorlight.errors import InputError
from priorlight.ingest.bibliography import finished
from priorlight.ingest.classes import class_symbol
from priorlight.ingest.numbers import application_key, canonical_id
from priorlight.patent import Passage, Patent


def parse(content: bytes) -> Patent:
    try:
        record = json.loads(content)
    except ValueError as error:
        raise InputError(f"This is not JSON: {error}.") from error
    patent = Patent(canonical_id(record["id"]), record.get("title", ""), language=record.get("language"))
    for name in ("abstract", "claims", "description"):
        value = record.get(name) or []
        items = [value] if isinstance(value, str) else value
        setattr(patent, name, [Passage(item) if isinstance(item, str) else Passage(**item) for item in items])
    for name in ("published", "filed", "priority"):
        setattr(patent, name, date.fromisoformat(record[name]) if record.get(name) else None)
    patent.ipc, patent.cpc = ([class_symbol(code) or code for code in record.get(name, [])] for name in ("ipc", "cpc"))
    patent.application = application_key(record["application"]) if record.get("application") else None
    for name in ("related", "cites", "applicants", "inventors"):
        setattr(patent, name, record.get(name, []))
    return finished(patent)
