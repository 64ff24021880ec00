"""Backs up and restores everything in the engine, as one Zstandard file of JSON Lines.

Patents are saved as enriched records, not as the engine's documents, so a backup outlives a change of mapping.
"""

import tempfile
from collections.abc import Iterator
from compression import zstd
from dataclasses import dataclass, replace
from itertools import batched
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter

from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.store import indices
from priorlight.store.engine import EngineError, Json
from priorlight.store.patents import Origin
from priorlight.store.store import Store

_FORMAT = 1
_PAGE = 50
# FAISS is rebuilt, and a job means nothing without the files on its server's disk.
_NOT_COPIED = {"patents", "changes", "jobs", "rejections"}


@dataclass(frozen=True)
class _Header:
    priorlight_backup: int


@dataclass(frozen=True)
class _Record:
    patent: Patent
    origin: Origin


@dataclass(frozen=True)
class _Row:
    index: str
    id: str
    source: Json


_LINE: TypeAdapter[_Record | _Row] = TypeAdapter(
    _Record | _Row, config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
)
_HEADER = TypeAdapter(_Header)


def _lines(store: Store) -> Iterator[_Record | _Row]:
    # Other indices come first: a source's receipt must never get into a backup that lacks its documents.
    for name in sorted(indices.templates().keys() - _NOT_COPIED):
        store.engine.refresh(index := store.engine.index(name))
        yield from (_Row(name, hit["_id"], hit["_source"]) for hit in store.engine.scan(index, {"sort": ["_doc"]}))
    store.changes.publish()
    for ids in batched(store.patents.ids(), _PAGE, strict=False):
        copies, embeddings = store.patents.copies(ids), store.patents.embeddings(ids)
        for one, (patent, origin) in copies.items():
            yield _Record(replace(patent, embeddings=embeddings.get(one)), replace(origin, replaces=None))


def write_backup(store: Store, path: Path) -> int:
    """Gives the number of patents. An earlier file at `path` stays until the new one is whole."""
    count = 0
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete_on_close=False) as unfinished:
        with zstd.open(unfinished, "wb", options={zstd.CompressionParameter.checksum_flag: 1}) as file:
            file.write(_HEADER.dump_json(_Header(_FORMAT)) + b"\n")
            for line in _lines(store):
                file.write(_LINE.dump_json(line) + b"\n")
                count += isinstance(line, _Record)
        unfinished.close()
        Path(unfinished.name).replace(path)
    return count


def _read(path: Path) -> Iterator[_Record | _Row]:
    try:
        with zstd.open(path) as file:
            if (version := _HEADER.validate_json(file.readline()).priorlight_backup) > _FORMAT:
                raise InputError(f"{path} has format {version}, and this priorlight reads up to {_FORMAT}. Upgrade it.")
            yield from map(_LINE.validate_json, file)
    except (zstd.ZstdError, EOFError, ValueError) as error:
        raise InputError(f"{path} is not a whole priorlight backup: {str(error).partition('\n')[0]}") from error


def _written(errors: list[EngineError | None]) -> int:
    """A conflict only means that the engine holds something newer, which stays."""
    for error in errors:
        if error and error.status != 409:
            raise error
    return errors.count(None)


def read_backup(store: Store, path: Path) -> int:
    """Gives the number of patents written."""
    count, rows, engine = 0, list[_Row](), store.engine
    for page in batched(_read(path), _PAGE, strict=False):
        rows += [line for line in page if isinstance(line, _Row)]
        count += _written(store.patents.write([(one.patent, one.origin) for one in page if isinstance(one, _Record)]))
    _written(
        engine.bulk([({"create": {"_index": engine.index(row.index), "_id": row.id}}, row.source) for row in rows])
    )
    engine.refresh(engine.index("*"))
    return count
