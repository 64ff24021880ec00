"""Finds a stored document by its id, however a patent number is written."""

from priorlight.errors import InputError, NotFoundError
from priorlight.ingest.numbers import canonical_id, comparison_key, publication
from priorlight.store.store import Store


def resolve(store: Store, written: str) -> str:
    """The stored id. A number without its kind code must name just one publication."""
    ids, number = store.patents.with_number(comparison_key(written)), publication(written)
    if canonical_id(written) in ids:
        return canonical_id(written)
    if number and number.kind:
        ids = [one for one in ids if one.endswith(number.kind)]
    if not ids:
        raise NotFoundError(f'No document has the id "{written}".')
    if len(ids) > 1:
        raise InputError(f'"{written}" names {len(ids)} publications. Give one of: {", ".join(ids)}.')
    return ids[0]
