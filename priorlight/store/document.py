"""A patent as the engine holds it: tokens and keys to search, and the record packed into doc values."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable

from priorlight.ingest.classes import class_symbol
from priorlight.ingest.numbers import comparison_key, publication
from priorlight.patent import Embeddings, Patent, Quantity
from priorlight.query.classes import levels, scheme_order
from priorlight.query.fields import BODY, LISTS, PASSAGE_FIELDS, fields_of, passages_of
from priorlight.store.engine import Json
from priorlight.store.record import Record, pack, pack_terms
from priorlight.store.stream import token_stream
lazy from priorlight.enrich.quantities import property_of

RECORD: Json = {"_source": False, "docvalue_fields": ["record", "terms"]}
RECORD_WITHOUT_TERMS: Json = {"_source": False, "docvalue_fields": ["record"]}
"""Several times as quick to decode: a patent has thousands of terms."""
EMBEDDINGS: Json = {"_source": False, "docvalue_fields": ["embeddings"]}


def _binary(content: bytes) -> str:
    return b64encode(content).decode()


def _fetched(hit: Json, name: str) -> bytes | None:
    values = hit.get("fields", {}).get(name)
    return b64decode(values[0] + "==") if values else None  # OpenSearch leaves the padding out


def _pack_embeddings(patent: Patent, embeddings: Embeddings) -> bytes:
    """A line of JSON, then the vectors."""
    fields = fields_of(patent)
    bits = {name: 1 << place for place, name in enumerate(PASSAGE_FIELDS)}
    masks = [sum(bits[name] for name in set().union(*fields[first:end])) for first, end in embeddings.chunks]
    header = [embeddings.encoder, embeddings.dimensions, embeddings.chunks, masks]
    return json.dumps(header, separators=(",", ":")).encode() + b"\n" + embeddings.vectors


def _classes(codes: Iterable[str]) -> Json:
    by_level: dict[str, dict[str, None]] = {}
    for symbol in filter(None, map(class_symbol, codes)):
        for level, value in (levels(symbol) | {"order": scheme_order(symbol)}).items():
            by_level.setdefault(level, {})[value] = None
    return {level: list(values) for level, values in by_level.items()}


def range_field(unit: str) -> str | None:
    """The `double_range` field for a stored unit. A unit that is no named property's has none."""
    name = property_of(unit).name
    return None if name == unit else "quantities." + "_".join(name.replace(".", " ").lower().split())


def _range(quantity: Quantity) -> tuple[tuple[str, float], ...]:
    ends = (
        ("gt" if quantity.low_strict else "gte", quantity.low),
        ("lt" if quantity.high_strict else "lte", quantity.high),
    )
    point = quantity.low == quantity.high
    return tuple((name[:2] + "e" if point else name, end) for name, end in ends if end is not None)


def _ranges(patent: Patent) -> Json:
    by_unit: dict[str, set[tuple[tuple[str, float], ...]]] = {}
    for passage in patent.passages():
        for quantity in passage.quantities:
            by_unit.setdefault(quantity.unit, set()).add(_range(quantity))
    return {name: list(map(dict, ranges)) for unit, ranges in by_unit.items() if (name := range_field(unit))}


def class_codes(patent: Patent) -> dict[str, list[str]]:
    predictions = (*patent.ipc_predicted.subclass, *patent.ipc_predicted.group)
    return {"ipc": patent.ipc, "cpc": patent.cpc, "ipc_predicted": [prediction.code for prediction in predictions]}


def family_keys(patent: Patent) -> list[str]:
    """Two documents are of one family if they share any of these."""
    related = (one if "/" in one else comparison_key(one) for one in patent.related)  # applications have a slash
    keys = (patent.application, comparison_key(patent.id), *related)
    return list(dict.fromkeys(filter(None, keys)))


def encode(patent: Patent) -> Json:
    number = publication(patent.id)
    return {
        "id": patent.id,
        "number": comparison_key(patent.id),
        "country": number and number.country,
        "kind": (number and number.kind) or None,
        "application": patent.application,
        "family": family_keys(patent),
        "cites": [comparison_key(cited) for cited in patent.cites],
        "published": patent.published,
        "filed": patent.filed,
        "priority": patent.priority,
        **{field: _classes(codes) for field, codes in class_codes(patent).items()},
        "applicants": patent.applicants,
        "inventors": patent.inventors,
        "keywords": [keyword.text for keyword in patent.keywords],
        "stages": [f"{name}:{version}" for name, version in patent.stages.items()],
        "tokens": {
            home: token_stream(home, passages) for home in (*BODY, *LISTS) if (passages := passages_of(patent, home))
        },
        "heading": _binary(patent.title.encode()),
        "record": _binary(pack(patent)),
        "terms": _binary(pack_terms(patent)),
        "embeddings": patent.embeddings and _binary(_pack_embeddings(patent, patent.embeddings)),
    } | _ranges(patent)


def decode_record(hit: Json) -> Record:
    """The record of a hit that was fetched with `RECORD` or `RECORD_WITHOUT_TERMS`, with its passages still packed."""
    return Record(_fetched(hit, "record") or b"")


def decode(hit: Json) -> Patent:
    """As `decode_record`, but whole. It has no embeddings."""
    return decode_record(hit).whole(_fetched(hit, "terms"))


def decode_title(hit: Json) -> str:
    """The title of a hit that was fetched with the doc value `heading`."""
    return (_fetched(hit, "heading") or b"").decode()


def decode_embeddings(hit: Json) -> Embeddings | None:
    if not (packed := _fetched(hit, "embeddings")):
        return None
    header, _, vectors = packed.partition(b"\n")
    encoder, dimensions, chunks, _ = json.loads(header)
    return Embeddings(encoder, dimensions, [(first, end) for first, end in chunks], vectors)


def decode_chunk_fields(hit: Json) -> list[int]:
    """For each chunk of a hit fetched with `EMBEDDINGS`, a mask with bit n set if it touches `PASSAGE_FIELDS[n]`."""
    packed = _fetched(hit, "embeddings")
    return list(json.loads(packed.partition(b"\n")[0])[3]) if packed else []
