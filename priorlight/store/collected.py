"""Remembers which files of the scheduled sources have been ingested."""

from collections.abc import Sequence

from priorlight.store.engine import Engine


class Collected:
    """A receipt is a hash of a file's source, name and version."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._index = engine.index("collected")

    def among(self, receipts: Sequence[str]) -> set[str]:
        answer = self._engine.request("POST", f"/{self._index}/_mget", {"ids": receipts}, _source="false")
        return {row["_id"] for row in answer["docs"] if row.get("found")}

    def add(self, job: str, receipts: Sequence[str]) -> None:
        actions = [
            ({"index": {"_index": self._index, "_id": one, "require_alias": True}}, {"job": job}) for one in receipts
        ]
        self._engine.write_all(actions)
