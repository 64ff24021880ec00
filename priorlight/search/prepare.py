"""From query text to an engine query that finds exactly its hits."""

from dataclasses import dataclass

from priorlight.errors import TooLargeError
from priorlight.query.check import check
from priorlight.query.render import render
from priorlight.query.tree import Node, Options, Sets
from priorlight.search.reasons import Reading
from priorlight.store.compile import any_value, compile_tree, constant, either, without
from priorlight.store.engine import Json
from priorlight.store.hits import Hits
from priorlight.store.lookups import Lookups
from priorlight.store.store import Store
from priorlight.store.vocabulary import Vocabulary

MOST_READ = 5000
"""Documents that one query may need read, where the engine alone cannot tell whether they match."""
_NUMBERS_SHOWN = 50


@dataclass(frozen=True, slots=True)
class Prepared:
    """A query as the index stands now. Prepare it again after an ingestion: truncated words may stand for more."""

    text: str
    options: Options
    tree: Node
    query: Json
    parsed: str
    warnings: list[str]
    not_found: list[str]
    vocabulary: Vocabulary


def exact_query(store: Store, tree: Node, vocabulary: Vocabulary) -> Json:
    bounds = compile_tree(tree, vocabulary)
    if bounds.is_exact:
        return bounds.lower
    doubtful = Hits(store.engine, store.patents.index, constant(without(bounds.upper, bounds.lower)), MOST_READ)
    if doubtful.total > MOST_READ:
        raise TooLargeError(
            f"Nested or negated proximity needs {doubtful.total:,} documents read, and the limit is {MOST_READ:,}. "
            "Narrow the query with AND, for instance to a class or period.",
            0,
        )
    confirmed = [found.record.head.id for found in doubtful if Reading(found.record).reasons(tree) is not None]
    return either([bounds.lower, constant(any_value("id", confirmed))])


def _not_found_warning(numbers: list[str]) -> str:
    rest = f" and {len(numbers) - _NUMBERS_SHOWN:,} more, listed in not_found" if len(numbers) > _NUMBERS_SHOWN else ""
    return f"Not found in the index: {'; '.join(numbers[:_NUMBERS_SHOWN])}{rest}."


def prepare(store: Store, text: str, options: Options | None = None, sets: Sets | None = None) -> Prepared:
    """Raises `InputError`, with a position, for a query that is wrong or past a limit."""
    options = options or Options()
    checked, warnings = check(text, options, sets)
    lookups = Lookups(store.engine, store.patents.index)
    tree = lookups.resolve(checked)
    if lookups.not_found:
        warnings.append(_not_found_warning(lookups.not_found))
    query = exact_query(store, tree, lookups.vocabulary)
    return Prepared(text, options, tree, query, render(tree), warnings, lookups.not_found, lookups.vocabulary)
