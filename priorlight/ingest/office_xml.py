"""Cuts the offices' XML files into documents, and hands each to the reader of its vocabulary."""

import re
from collections.abc import Callable, Iterable, Iterator

from lxml import etree
from lxml.etree import _Element as Element

from priorlight.errors import InputError
from priorlight.ingest import st36
from priorlight.ingest.raw import RawDocument, cut_before
from priorlight.patent import Patent, Rejection

_READERS: dict[str, Callable[[Element], Patent]] = {
    "us-patent-application": st36.parse,
    "us-patent-grant": st36.parse,
    "patent-document": st36.parse,
}
_ROOT = re.compile(rf"<({'|'.join([*_READERS, 'sequence-cwu'])})[\s>]".encode())


def split(chunks: Iterable[bytes], source: str) -> Iterator[RawDocument | Rejection]:
    pieces = cut_before(_ROOT, chunks)
    next(pieces)
    for number, piece in enumerate(pieces, 1):
        tag = re.split(rb"[\s>]", piece[1:40])[0]
        if tag != b"sequence-cwu":
            body, end, _ = piece.rpartition(b"</%b>" % tag)
            yield RawDocument(f"{source}, document {number}", "xml", body + end or piece)


def parse(content: bytes) -> Patent:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False)
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"The XML is not well formed: {error.msg}.") from error
    return _READERS[root.tag](root)
