"""Search projects: the numbered sets of one search, which later queries can name."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

from pydantic import TypeAdapter

from priorlight.errors import TooLargeError
from priorlight.query.tree import Dialect, Options, SavedSet, Sets
from priorlight.search.prepare import prepare
from priorlight.store.answer_sets import total
from priorlight.store.notebooks import Book, Notebooks
from priorlight.store.store import Store

MOST_SETS = 10_000


@dataclass(frozen=True, slots=True)
class SearchSet:
    """A query as it was run. Naming it in another query runs it again, on what the index holds then."""

    number: int
    query: str
    dialect: Dialect
    approximate: bool
    note: str
    searched: datetime
    total: int
    documents: int
    """How many documents the index held."""
    parsed: str
    warnings: list[str]


@dataclass(frozen=True, slots=True)
class Project:
    name: str
    description: str
    created: datetime
    set_count: int


@dataclass(frozen=True, slots=True)
class History(Project):
    sets: list[SearchSet]


@dataclass(frozen=True, slots=True)
class _Cover:
    description: str
    created: datetime


_COVERS, _SETS = TypeAdapter(_Cover), TypeAdapter(SearchSet)


class Projects:
    """One owner's projects."""

    def __init__(self, store: Store, owner: str) -> None:
        self._store = store
        self._books = Notebooks(store.engine, owner, "project", _COVERS, _SETS)

    def _project(self, book: Book[_Cover]) -> Project:
        return Project(book.name, book.cover.description, book.cover.created, self._books.count(book))

    def create(self, name: str, description: str = "") -> Project:
        return self._project(self._books.create(name, _Cover(description, datetime.now(UTC))))

    def all(self) -> list[Project]:
        return [self._project(book) for book in self._books.all()]

    def history(self, name: str) -> History:
        sets = self._books.entries(book := self._books.get(name))
        return History(name, book.cover.description, book.cover.created, len(sets), sets)

    def delete(self, name: str) -> None:
        self._books.delete(name)

    def sets(self, name: str) -> Sets:
        return self._sets(self._books.get(name))

    def _sets(self, book: Book[_Cover]) -> Sets:
        @cache
        def saved(number: int) -> SavedSet | None:
            found = self._books.entry(book, number)
            return SavedSet(found.query, found.dialect, found.approximate) if found else None

        return saved

    def add(self, name: str, query: str, options: Options, note: str = "") -> SearchSet:
        """Runs the query and gives it the next number. One with a mistake gets none."""
        book = self._books.get(name)
        prepared = prepare(self._store, query, options, self._sets(book))
        outcome = datetime.now(UTC), total(self._store, prepared.query), self._store.patents.count()
        while (number := self._books.count(book) + 1) <= MOST_SETS:
            entry = SearchSet(
                number, query, options.dialect, options.approximate, note, *outcome, prepared.parsed, prepared.warnings
            )
            if self._books.put(book, number, entry):
                return entry
        raise TooLargeError(f'The project "{name}" has {MOST_SETS:,} sets, which is the limit. Start another.')
