"""Packs a record so that one passage can be read without the rest. Evidence needs a few of each hit's hundreds."""

from collections.abc import Callable, Sequence
from compression import zstd
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from priorlight.patent import Passage, Patent, Term
from priorlight.query.fields import BODY

_BETWEEN_FIELDS = b"\x1e"
"""JSON holds no control character unescaped."""


_adapter: Callable[..., TypeAdapter[Any]] = cache(TypeAdapter)


def _json[T](shape: type[T]) -> TypeAdapter[T]:
    return _adapter(shape)


def lines_of(passages: Sequence[Passage]) -> list[bytes]:
    dump = _json(Passage).serializer.to_json
    return [dump(passage, exclude={"terms"}, exclude_defaults=True) for passage in passages]


def read_line(line: bytes) -> Passage:
    return _json(Passage).validate_json(line)


def pack(patent: Patent) -> bytes:
    """All but the terms and embeddings: the bibliographic data, then each field with a line of JSON for a passage."""
    head = replace(patent, title="", titles=[], abstract=[], claims=[], description=[], embeddings=None)
    head.title = patent.title
    fields = (b"\n".join(lines_of(passages)) for passages in patent.fields().values())
    return zstd.compress(_BETWEEN_FIELDS.join([_json(Patent).dump_json(head), *fields]))


def pack_terms(patent: Patent) -> bytes:
    """Each passage's count of terms, then the differences between all their offsets."""
    passages = patent.passages()
    offsets = [offset for passage in passages for term in passage.terms for offset in (term.start, term.end)]
    counts = [len(passage.terms) for passage in passages]
    return zstd.compress(np.concatenate([counts, np.diff(offsets, prepend=0)]).astype("<i4").tobytes())


class Record:
    def __init__(self, packed: bytes) -> None:
        self._head, *fields = zstd.decompress(packed).split(_BETWEEN_FIELDS, len(BODY))
        self._fields: dict[str, bytes] = dict(zip(BODY, fields, strict=True))

    @cached_property
    def head(self) -> Patent:
        """The patent's bibliographic data, keywords and predictions."""
        return _json(Patent).validate_json(self._head)

    def read_head[T](self, shape: type[T]) -> T:
        """Only those fields of the head that a dataclass has, which is several times as quick."""
        return _json(shape).validate_json(self._head)

    def lines(self, field: str) -> list[bytes]:
        return self._fields[field].split(b"\n") if self._fields[field] else []

    def whole(self, packed_terms: bytes | None = None) -> Patent:
        titles, abstract, claims, description = ([read_line(line) for line in self.lines(field)] for field in BODY)
        patent = replace(self.head, titles=titles, abstract=abstract, claims=claims, description=description)
        if packed_terms:
            passages = patent.passages()
            numbers = np.frombuffer(zstd.decompress(packed_terms), "<i4")
            offsets = iter(np.cumsum(numbers[len(passages) :]).tolist())
            for passage, count in zip(passages, numbers[: len(passages)].tolist(), strict=True):
                passage.terms = [Term(next(offsets), next(offsets)) for _ in range(count)]
        return patent
