"""Writes, reads and deletes whole patents."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import batched

from priorlight.errors import NotFoundError
from priorlight.patent import Embeddings, Patent
from priorlight.store import document
from priorlight.store.changes import Changes
from priorlight.store.engine import Engine, EngineError, Json

_PAGE = 200
_NO_FIELDS: Json = {"_source": False, "stored_fields": "_none_"}


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a stored copy came from. Of two copies, the one with the higher `sequence` stays."""

    digest: str = ""
    """The hash of the document's bytes in its file."""
    job: str = ""
    sequence: int = field(default_factory=time.time_ns)
    replaces: int | None = None
    """If set, this decides instead: the write succeeds only while the stored copy has this revision (0: none)."""


class Patents:
    """Reads see a write once `Changes.publish` has run, or the engine has refreshed by itself."""

    def __init__(self, engine: Engine, changes: Changes) -> None:
        self._engine = engine
        self._changes = changes
        self.index = engine.index("patents")

    def write(self, copies: Sequence[tuple[Patent, Origin]], into: str | None = None) -> list[EngineError | None]:
        """Stores each patent, and gives the engine's refusal of each. A conflict (409) means a newer copy is there."""
        actions = [
            (
                {"index": self._target(patent.id, origin, into) | {"require_alias": True}},
                document.encode(patent) | {"digest": origin.digest, "job": origin.job, "sequence": origin.sequence},
            )
            for patent, origin in copies
        ]
        errors = self._engine.bulk(actions)
        if into is None:
            self._changes.log([patent.id for (patent, _), error in zip(copies, errors, strict=True) if not error])
        return errors

    def delete(self, ids: Sequence[str]) -> None:
        try:
            self._engine.write_all([({"delete": self._target(one, Origin(), None)}, None) for one in ids])
        finally:
            self._changes.log(ids)
            self._changes.publish()

    def _target(self, patent_id: str, origin: Origin, index: str | None) -> Json:
        target = {"_index": index or self.index, "_id": patent_id}
        if origin.replaces is None:
            return target | {"version": origin.sequence, "version_type": "external_gte"}
        return target | {"version": origin.replaces + 1, "version_type": "external"}

    def _hits(self, key: str, values: Collection[str], fetch: Json) -> Iterator[Json]:
        for some in batched(values, _PAGE, strict=False):
            body = {"query": {"terms": {key: some}}, "size": _PAGE * 2, "track_total_hits": False} | fetch
            yield from self._engine.search(self.index, body)["hits"]["hits"]

    def get_many(self, ids: Collection[str]) -> dict[str, Patent]:
        """Those of the patents that exist, without their embeddings."""
        return {hit["_id"]: document.decode(hit) for hit in self._hits("_id", ids, document.RECORD)}

    def get(self, patent_id: str) -> Patent:
        if patent := self.get_many([patent_id]).get(patent_id):
            return patent
        raise NotFoundError(f'No document has the id "{patent_id}".')

    def embeddings(self, ids: Collection[str]) -> dict[str, Embeddings | None]:
        return {hit["_id"]: document.decode_embeddings(hit) for hit in self._hits("_id", ids, document.EMBEDDINGS)}

    def copies(self, ids: Collection[str]) -> dict[str, tuple[Patent, Origin]]:
        """As `get_many`, each with the origin that writes it back unless it has changed meanwhile."""
        patents = self.get_many(origins := self._origins(ids))
        return {one: (patent, origins[one]) for one, patent in patents.items()}

    def _origins(self, ids: Collection[str]) -> dict[str, Origin]:
        fetch = {"_source": False, "version": True, "docvalue_fields": ["digest", "job", "sequence"]}
        rows = ((hit["_id"], hit["fields"], hit["_version"]) for hit in self._hits("_id", ids, fetch))
        return {one: Origin(row["digest"][0], row["job"][0], row["sequence"][0], version) for one, row, version in rows}

    def jobs_by_digest(self, digests: Collection[str]) -> dict[str, str]:
        """The job that wrote each of the digests that is stored."""
        fetch = _NO_FIELDS | {"docvalue_fields": ["digest", "job"]}
        return {hit["fields"]["digest"][0]: hit["fields"]["job"][0] for hit in self._hits("digest", digests, fetch)}

    def ids(self, query: Json | None = None) -> Iterator[str]:
        body = {"query": query or {"match_all": {}}} | _NO_FIELDS
        return (hit["sort"][0] for hit in self._engine.scan(self.index, body))

    def with_number(self, key: str) -> list[str]:
        """The ids of the publications that share a `comparison_key`."""
        return [hit["sort"][0] for hit in self._hits("number", [key], _NO_FIELDS | {"sort": ["id"]})]

    def size_on_disk(self) -> int:
        return int(
            self._engine.request("GET", f"/{self.index}/_stats/store")["_all"]["primaries"]["store"]["size_in_bytes"]
        )

    def count(self, query: Json | None = None) -> int:
        return self._engine.count(self.index, query or {"match_all": {}})


def written_by(job: str) -> Json:
    return {"term": {"job": job}}


def stale(versions: Mapping[str, str]) -> Json:
    """The patents that lack one of these versions of the stages."""
    current = [{"term": {"stages": f"{name}:{version}"}} for name, version in versions.items()]
    return {"bool": {"must_not": {"bool": {"filter": current}}}}
