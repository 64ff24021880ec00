"""The log of written and deleted patents. The engine has no change feed, and FAISS needs one."""

import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from priorlight.store.engine import Engine


@dataclass(frozen=True, slots=True)
class Change:
    id: str
    patents: list[str]


class Changes:
    """Entries are only ever added. A reader tracks them by id, since clocks differ between machines."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._index = engine.index("changes")

    def log(self, patents: Sequence[str]) -> None:
        """Call it after the write, and before the write is acknowledged."""
        if patents:
            entry = {"id": uuid.uuid4().hex, "logged": datetime.now(UTC), "patents": patents}
            self._engine.request("PUT", f"/{self._index}/_doc/{entry['id']}", entry, require_alias="true")

    def publish(self) -> None:
        """Makes all that was written so far visible to searches and to `unseen`."""
        self._engine.refresh(f"{self._engine.index('patents')},{self._index}")

    def unseen(self, seen: Collection[str]) -> list[Change]:
        """The entries whose ids are not in `seen`. Searches that follow find what those entries tell of.

        `seen` must hold only ids from this log. The clock just suggests where to look first; the count decides.
        """
        missing = self._engine.count(self._index, {"match_all": {}}) - len(seen)
        if missing <= 0:
            return []
        found: list[Change] = []
        with self._engine.point_in_time(self._index) as point:
            request = {"pit": point, "sort": [{"logged": "desc"}, "id"], "track_total_hits": True}
            while len(found) < missing:
                page = self._engine.search(None, request | {"size": min(missing + 10, 1000)})["hits"]
                missing = page["total"]["value"] - len(seen)
                found += [
                    Change(hit["_id"], hit["_source"]["patents"]) for hit in page["hits"] if hit["_id"] not in seen
                ]
                request["search_after"] = page["hits"][-1]["sort"]
        self._engine.refresh(self._engine.index("patents"))
        return found

    @property
    def identity(self) -> str:
        """Differs once the log has been made anew, when ids seen before mean nothing."""
        (index,) = self._engine.request("GET", f"/{self._index}/_settings/index.uuid").values()
        return str(index["settings"]["index"]["uuid"])
