"""One document, cut out of its file but not yet parsed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from priorlight.ingest import limits

type Format = Literal["xml", "json"]

_LONGEST_MARK = 64


@dataclass(slots=True, frozen=True)
class RawDocument:
    source: str
    """The file, archive member and line or document number, for messages."""
    format: Format
    content: bytes
    """All that parsing needs. A document gives the same bytes whichever file it is in."""


def cut_before(mark: re.Pattern[bytes], chunks: Iterable[bytes]) -> Iterator[bytes]:
    """What precedes the first match of `mark`, then each match with what follows it.

    Of a piece past `limits.DOCUMENT_BYTES` only enough is kept to show that it is.
    """
    piece, searched = bytearray(), 0
    for chunk in chunks:
        piece += chunk
        while found := mark.search(piece, searched):
            start, searched = found.start(), found.end() - found.start()
            yield bytes(piece[:start])
            del piece[:start]
        del piece[limits.DOCUMENT_BYTES : -_LONGEST_MARK]
        searched = max(min(searched, limits.DOCUMENT_BYTES), len(piece) - _LONGEST_MARK)
    yield bytes(piece)
