"""Cuts the offices' XML and SGML files into documents, and hands each to the reader of its vocabulary."""

import re
from collections.abc import Callable, Iterable, Iterator

from priorlight.errors import InputError
from priorlight.ingest.offices import ep, ops, pap, patdoc, st36
from priorlight.ingest.raw import RawDocument, cut_before, text_document
from priorlight.patent import Patent, Rejection

_READERS: dict[str, Callable[[str], Patent]] = {
    "us-patent-application": st36.parse,
    "us-patent-grant": st36.parse,
    "patent-document": st36.parse,
    "exchange-document": st36.parse,
    "fulltext-document": st36.parse,
    "ep-patent-document": ep.parse,
    "patent-application-publication": pap.parse,
    "PATDOC": patdoc.parse,
}
_FILE_ROOTS = [*(tag for tag in _READERS if tag not in ops.DOCUMENTS), ops.ROOT]
_ROOT = re.compile(rf"<(?:{'|'.join(_FILE_ROOTS)})[\s>]")
_TAG = re.compile(r"<([\w:-]+)")
_SEQUENCE_LISTING = r"<sequence-cwu.*?(?:</sequence-cwu>|\Z)"
_NOT_CONTENT = re.compile(rf"{_SEQUENCE_LISTING}|<!--.*?(?:-->|\Z)|<[^>]*>?", re.DOTALL)


def split(chunks: Iterable[str], source: str) -> Iterator[RawDocument | Rejection]:
    """A document is its root element. Declarations and DTDs before it are left behind."""
    pieces = cut_before(_ROOT, chunks)
    yield from _strays(next(pieces), source)
    for number, piece in enumerate(pieces, 1):
        place, tag = f"{source}, document {number}", _root_tag(piece)
        body, end, rest = piece.partition(f"</{tag}>")
        raw = text_document(place, "xml", body + end)
        yield from ops.split(body + end, source) if tag == ops.ROOT and isinstance(raw, RawDocument) else [raw]
        yield from _strays(rest, f"{source}, after document {number}")


def parse(xml: str) -> Patent:
    if reader := _READERS.get(_root_tag(xml)):
        return reader(xml)
    raise InputError("This is not the XML of a patent office.")


def _root_tag(xml: str) -> str:
    return found[1] if (found := _TAG.match(xml)) else ""


def _strays(between: str, source: str) -> Iterator[Rejection]:
    """Text outside every known root is a document of another kind, or one whose start is damaged."""
    if found := re.search(r"\w.{0,60}", _NOT_CONTENT.sub(" ", between)):
        start = " ".join(found[0].encode(errors="replace").decode().split())
        yield Rejection(source, f'The markup around "{start}" is damaged, or of no format in docs/formats.md.')
