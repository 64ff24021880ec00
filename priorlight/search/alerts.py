"""Alerts: a saved query or claim, and what each later ingestion added to it.

An alert remembers which documents it has seen, and compares them with the index whenever it is read. It trusts no
clock, job order or log, so a retried job, a slow batch and a restored backup cannot hide a document from it.
"""

from collections.abc import Iterator
from compression import zstd
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from itertools import batched

from pydantic import ConfigDict, TypeAdapter

from priorlight.errors import InputError, NotFoundError, TooLargeError
from priorlight.query.tree import Options, SavedSet, Sets
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.novelty.search import search
from priorlight.search.prepare import prepare
from priorlight.store.answer_sets import arrivals, listed, total
from priorlight.store.compile import any_value
from priorlight.store.engine import Json
from priorlight.store.notebooks import Book, Notebooks
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex

MOST_WATCHED = 5_000_000
HITS_SHOWN = 100

_MOST_IN_ADDITION = 20_000

type _Seen = dict[str, int]
"""The sequence of each document's copy, by its id."""


@dataclass(frozen=True, slots=True)
class SavedQuery:
    text: str
    options: Options
    sets: dict[int, SavedSet]
    """Copies of the sets that it names, so that it outlives their project."""


@dataclass(frozen=True, slots=True)
class Alert:
    """It has either `query` or `novelty`."""

    name: str
    created: datetime
    query: SavedQuery | None
    novelty: NoveltyRequest | None


@dataclass(frozen=True, slots=True)
class AlertHit:
    id: str
    title: str
    published: date | None
    score: float | None = None
    """For a claim: its score among the documents of this ingestion."""
    disclosed: int | None = None
    """For a claim: how many of its elements the document discloses."""


@dataclass(frozen=True, slots=True)
class Addition:
    """What one ingestion added. A very large one, or one that was read while it ran, makes several additions."""

    number: int
    job: str
    noticed: datetime
    total: int
    hits: list[AlertHit]
    warnings: list[str]


@dataclass(frozen=True, slots=True)
class AlertNews(Alert):
    latest: int
    """The number of the newest addition, to give as `after` next time."""
    additions: list[Addition]


@dataclass(frozen=True, slots=True)
class _Cover:
    __pydantic_config__ = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    alert: Alert
    seen: bytes = b""


@dataclass(frozen=True, slots=True)
class _Entry:
    __pydantic_config__ = _Cover.__pydantic_config__
    addition: Addition
    seen: bytes


_COVERS, _ENTRIES, _SEEN = TypeAdapter(_Cover), TypeAdapter(_Entry), TypeAdapter(dict[str, int])


def _packed(seen: _Seen) -> bytes:
    return zstd.compress(_SEEN.dump_json(seen))


def _unpacked(packed: bytes) -> _Seen:
    return _SEEN.validate_json(zstd.decompress(packed))


def saved_query(store: Store, text: str, options: Options, sets: Sets | None) -> SavedQuery:
    named: dict[int, SavedSet] = {}

    def copying(number: int) -> SavedSet | None:
        found = sets(number) if sets else None
        return found and named.setdefault(number, found)

    prepare(store, text, options, copying)
    return SavedQuery(text, options, named)


class Alerts:
    """One owner's alerts."""

    def __init__(self, store: Store, vectors: VectorIndex, owner: str) -> None:
        self._store, self._vectors = store, vectors
        self._books = Notebooks(store.engine, owner, "alert", _COVERS, _ENTRIES)

    def create(self, name: str, subject: SavedQuery | NoveltyRequest) -> Alert:
        now = datetime.now(UTC)
        if isinstance(subject, SavedQuery):
            alert = Alert(name, now, subject, None)
        elif subject.document:
            raise InputError("An alert looks for new documents, so it cannot take `document`. Leave it out.")
        else:
            search(self._store, self._vectors, subject, any_value("id", ()))  # refuses a faulty request now, not later
            alert = Alert(name, now, None, subject)
        watched, _ = self._watched(alert)
        if (count := total(self._store, watched)) > MOST_WATCHED:
            raise TooLargeError(f"The alert would watch {count:,} documents, and the limit is {MOST_WATCHED:,}.")
        seen = {one: arrival.sequence for one, arrival in arrivals(self._store, watched)}
        return self._books.create(name, _Cover(alert, _packed(seen))).cover.alert

    def all(self) -> list[Alert]:
        return [book.cover.alert for book in self._books.all(without="seen")]

    def delete(self, name: str) -> None:
        self._books.delete(name)

    def news(self, name: str, after: int = 0) -> AlertNews:
        """Brings the alert up to date. Each addition after the given one comes with its first `HITS_SHOWN` hits."""
        book = self._books.get(name)
        while (additions := self._caught_up(book)) is None:
            pass  # another reader recorded an addition first, which must not be listed twice
        shown = [replace(one, hits=one.hits[:HITS_SHOWN]) for one in additions[after:]]
        alert = book.cover.alert
        return AlertNews(alert.name, alert.created, alert.query, alert.novelty, len(additions), shown)

    def addition(self, name: str, number: int) -> Addition:
        if entry := self._books.entry(self._books.get(name), number):
            return entry.addition
        raise NotFoundError(f'The alert "{name}" has no addition {number}.')

    def _watched(self, alert: Alert) -> tuple[Json, list[str]]:
        """A query watches its hits. Any document may be near a claim."""
        saved = alert.query or SavedQuery("*", Options(), {})
        prepared = prepare(self._store, saved.text, saved.options, saved.sets.get)
        return prepared.query, prepared.warnings

    def _unseen(self, watched: Json, seen: _Seen, *, new_copies: bool) -> Iterator[tuple[str, _Seen]]:
        by_job: dict[str, _Seen] = {}
        for one, arrival in arrivals(self._store, watched):
            if one not in seen or (new_copies and seen[one] != arrival.sequence):
                by_job.setdefault(arrival.job, {})[one] = arrival.sequence
        for job in sorted(by_job, key=lambda job: min(by_job[job].values())):
            yield from ((job, dict(part)) for part in batched(by_job[job].items(), _MOST_IN_ADDITION, strict=False))

    def _caught_up(self, book: Book[_Cover]) -> list[Addition] | None:
        alert, entries, seen = book.cover.alert, self._books.entries(book), _unpacked(book.cover.seen)
        for entry in entries:
            seen |= _unpacked(entry.seen)
        additions = [entry.addition for entry in entries]
        watched, query_warnings = self._watched(alert)
        # A claim looks at a new copy again, since it may bring the full text. For a query that would make a new hit.
        for job, new in self._unseen(watched, seen, new_copies=alert.novelty is not None):
            hits, warnings = self._nearest(alert.novelty, new) if alert.novelty else (self._listed(new), query_warnings)
            additions.append(Addition(len(additions) + 1, job, datetime.now(UTC), len(hits), hits, warnings))
            if not self._books.put(book, len(additions), _Entry(additions[-1], _packed(new))):
                return None
        return additions

    def _listed(self, new: _Seen) -> list[AlertHit]:
        return [AlertHit(one.id, one.title, one.published) for one in listed(self._store, new)]

    def _nearest(self, request: NoveltyRequest, new: _Seen) -> tuple[list[AlertHit], list[str]]:
        answer = search(self._store, self._vectors, request, any_value("id", new))
        return [
            AlertHit(hit.id, hit.title, hit.published, hit.score, hit.disclosed) for hit in answer.hits
        ], answer.warnings
