"""Keeps projects and alerts. Each is a notebook: a cover under its owner's name for it, and numbered entries.

Nothing is ever rewritten. An entry's number is part of its id, so the engine gives each number to one writer only.
"""

import hashlib
import uuid
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter

from priorlight.errors import ConflictError, NotFoundError
from priorlight.store.engine import Engine, EngineError, Json


@dataclass(frozen=True, slots=True)
class Book[Cover]:
    name: str
    id: str
    """Random, so that a notebook never gets the entries of a deleted one of the same name."""
    cover: Cover


class Notebooks[Cover, Entry]:
    """One owner's notebooks of one kind."""

    def __init__(
        self, engine: Engine, owner: str, kind: str, covers: TypeAdapter[Cover], entries: TypeAdapter[Entry]
    ) -> None:
        self._engine = engine
        self._index = engine.index("notebooks")
        self._shelf = {"kind": kind, "owner": owner}
        self._kind, self._covers, self._entries = kind, covers, entries

    def _cover_id(self, name: str) -> str:
        return hashlib.sha256("\n".join([*self._shelf.values(), name]).encode()).hexdigest()

    def _read(self, row_id: str) -> Json | None:
        try:
            row: Json = self._engine.request("GET", f"/{self._index}/_doc/{row_id}")["_source"]
        except EngineError as error:
            if error.status == 404:
                return None
            raise
        return row

    def _write_new(self, row_id: str, row: Json) -> bool:
        try:
            self._engine.request("PUT", f"/{self._index}/_doc/{row_id}", row, op_type="create", require_alias="true")
        except EngineError as error:
            if error.status == 409:
                return False
            raise
        finally:
            self._engine.refresh(self._index)  # after a conflict too, so that the winner's row can be listed
        return True

    def _book(self, row: Json) -> Book[Cover]:
        return Book(row["name"], row["book"], self._covers.validate_python(row["content"]))

    def _missing(self, name: str) -> NotFoundError:
        return NotFoundError(f'You have no {self._kind} named "{name}".')

    def create(self, name: str, cover: Cover) -> Book[Cover]:
        book = Book(name, uuid.uuid4().hex, cover)
        row = self._shelf | {"name": name, "book": book.id, "content": self._covers.dump_python(cover, mode="json")}
        if not self._write_new(self._cover_id(name), row):
            raise ConflictError(f'Your {self._kind} "{name}" exists already. Delete it, or choose another name.')
        return book

    def get(self, name: str) -> Book[Cover]:
        if row := self._read(self._cover_id(name)):
            return self._book(row)
        raise self._missing(name)

    def all(self, *, without: str | None = None) -> Iterator[Book[Cover]]:
        """In the order of their names. `without` is a field of the cover that is left at its default."""
        query = {"bool": {"filter": [{"term": {key: value}} for key, value in self._shelf.items()]}}
        body = {"query": query, "sort": ["name"], "_source": {"excludes": [f"content.{without}"] if without else []}}
        return (self._book(hit["_source"]) for hit in self._engine.scan(self._index, body))

    def delete(self, name: str) -> None:
        book = self.get(name)
        self._engine.write_all([({"delete": {"_index": self._index, "_id": self._cover_id(name)}}, None)])
        self._erase(book)

    def _erase(self, book: Book[Cover]) -> None:
        """The local engine has no module for deleting by query."""
        self._engine.refresh(self._index)
        hits = self._engine.scan(self._index, {"query": self._entries_of(book), "sort": ["number"], "_source": False})
        self._engine.write_all([({"delete": {"_index": self._index, "_id": hit["_id"]}}, None) for hit in hits])
        self._engine.refresh(self._index)

    @staticmethod
    def _entries_of(book: Book[Cover]) -> Json:
        return {"bool": {"filter": [{"term": {"book": book.id}}, {"exists": {"field": "number"}}]}}

    def count(self, book: Book[Cover]) -> int:
        return self._engine.count(self._index, self._entries_of(book))

    def entries(self, book: Book[Cover]) -> list[Entry]:
        """From number 1 on."""
        hits = self._engine.scan(self._index, {"query": self._entries_of(book), "sort": ["number"]}, page=50)
        return [self._entries.validate_python(hit["_source"]["content"]) for hit in hits]

    def entry(self, book: Book[Cover], number: int) -> Entry | None:
        row = self._read(f"{book.id}-{number}")
        return self._entries.validate_python(row["content"]) if row else None

    def put(self, book: Book[Cover], number: int, entry: Entry) -> bool:
        """False if the number is taken. The one before it must be taken, or the numbers get a gap."""
        row = {"book": book.id, "number": number, "content": self._entries.dump_python(entry, mode="json")}
        if not self._write_new(f"{book.id}-{number}", row):
            return False
        if (self._read(self._cover_id(book.name)) or {}).get("book") != book.id:  # deleted meanwhile
            self._erase(book)
            raise self._missing(book.name)
        return True
