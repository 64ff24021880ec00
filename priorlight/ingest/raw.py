"""One document, cut out of its file but not yet parsed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from priorlight.ingest import limits
from priorlight.patent import Rejection

type Format = Literal["xml", "greenbook", "ep-tsv", "json", "text", "docx", "pdf"]

_LONGEST_MARK = 64


@dataclass(slots=True, frozen=True)
class RawDocument:
    source: str
    """The file, archive member and line or document number, for messages."""
    format: Format
    content: bytes
    """All that parsing needs. A document gives the same bytes whichever file it is in."""


def text_document(source: str, format: Format, text: str) -> RawDocument | Rejection:
    if len(text) > limits.DOCUMENT_SIZE:
        return Rejection(source, limits.TOO_LARGE)
    try:
        return RawDocument(source, format, text.encode())
    except UnicodeEncodeError as error:
        near = text[max(error.start - 30, 0) : error.start].encode(errors="replace").decode()
        return Rejection(source, f'There is an invalid character after "{near}". Save the file as UTF-8.')


def cut_before(mark: re.Pattern[str], chunks: Iterable[str]) -> Iterator[str]:
    """What precedes the first match of `mark`, then each match with what follows it.

    Of a piece past the limit on documents, only enough is kept to show that it is.
    """
    kept: list[str] = []
    size, unsettled = 0, ""
    for chunk in chunks:
        window, start, settled = unsettled + chunk, 0, 0
        for found in mark.finditer(window):
            yield "".join([*kept, window[start : found.start()]])
            kept, size, start, settled = [], 0, found.start(), found.end()
        settled = max(settled, len(window) - _LONGEST_MARK)
        if size <= limits.DOCUMENT_SIZE:
            kept.append(window[start:settled])
            size += settled - start
        unsettled = window[settled:]
    yield "".join([*kept, unsettled])


def lines_of(chunks: Iterable[str]) -> Iterator[str]:
    """Each line with its line feed, in bounded memory."""
    pieces = cut_before(re.compile("\n"), chunks)
    return (piece.removeprefix("\n") + "\n" for piece in pieces)
