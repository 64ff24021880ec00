"""The cursor of a next page. It holds the last hit's place and nothing is kept for it, so it never expires."""

import hashlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, NamedTuple

from pydantic import AllowInfNan, Field, TypeAdapter

from priorlight.errors import InputError
from priorlight.store.hits import Place


class Cursor(NamedTuple):
    search: str
    """The `fingerprint` of the search that it belongs to."""
    value: Annotated[int, Field(ge=-(2**63), lt=2**63)] | Annotated[float, AllowInfNan(False)]
    id: str
    total: int

    @property
    def place(self) -> Place:
        return self.value, self.id


_JSON = TypeAdapter(Cursor)


def fingerprint(*search: object) -> str:
    return hashlib.blake2b(repr(search).encode(errors="replace"), digest_size=6).hexdigest()


def write_cursor(cursor: Cursor) -> str:
    return urlsafe_b64encode(_JSON.dump_json(cursor)).decode()


def read_cursor(text: str, search: str) -> Cursor:
    try:
        cursor = _JSON.validate_json(urlsafe_b64decode(text))
    except ValueError:
        raise InputError("The cursor is damaged. Pass it on exactly as the page before gave it.") from None
    if cursor.search != search:
        raise InputError("The cursor belongs to another search. Keep the query, its options and the sort the same.")
    return cursor
