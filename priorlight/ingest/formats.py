"""Tells which format a plain file is in, and cuts it into documents."""

import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

lazy import chardet

from priorlight.errors import InputError, TooLargeError
from priorlight.ingest import disclosures, json_files, limits, spreadsheets
from priorlight.ingest.archives import HEAD_BYTES, Member
from priorlight.ingest.columns import Columns
from priorlight.ingest.offices import ep, greenbook, xml_files
from priorlight.ingest.raw import Format, RawDocument, text_document
from priorlight.patent import Rejection

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932", "gb18030", "cp949")
_JSON_START = re.compile(r'\{\s*"|\[\s*\{')
_UNKNOWN = "This is not a format that priorlight reads. docs/formats.md lists them."


class Splitter:
    """Cuts up the files of one file, archive or folder."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._named: dict[str, tuple[str, bytes]] = {}

    def split(self, member: Member) -> Iterable[RawDocument | Rejection]:
        start, suffix = member.stream.peek(HEAD_BYTES), member.path.suffix.lower()
        if start.startswith(b"%PDF-") or suffix == ".docx":
            return [self._disclosure(member, "pdf" if start.startswith(b"%PDF-") else "docx", _whole(member))]
        if suffix == ".xlsx":
            return spreadsheets.split_xlsx(_whole(member), member.source, self._columns)
        if not (encoding := chardet.detect(start, include_encodings=_ENCODINGS)["encoding"]):
            raise InputError(_UNKNOWN)
        return self._split_text(member, _chunks(member, encoding))

    def _split_text(self, member: Member, chunks: Iterator[str]) -> Iterable[RawDocument | Rejection]:
        first = next(chunks, "")
        head, source, suffix = first.lstrip(), member.source, member.path.suffix.lower()
        chunks = chain([first], chunks)
        if not head and len(first) < HEAD_BYTES:
            raise InputError("The file is empty.")
        if head.startswith("<"):
            return xml_files.split(chunks, source)
        if suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(head):
            return json_files.split(chunks, head, source, self._columns)
        if greenbook.START.search(head):
            return greenbook.split(chunks, source)
        if ep.TSV_SIGN.search(head):
            return ep.split_tsv(chunks, source)
        if suffix in (".csv", ".tsv") or spreadsheets.delimiter(head, self._columns):
            return spreadsheets.split_csv(chunks, head, source, self._columns)
        if suffix in (".xml", ".sgm", ".sgml"):
            return xml_files.split(chunks, source)
        if suffix not in (".txt", ".text", ".md"):
            raise InputError(_UNKNOWN)
        text = "".join(islice(chunks, limits.DOCUMENT_SIZE // HEAD_BYTES + 1))
        raw = text_document(source, "text", text)
        return [raw if isinstance(raw, Rejection) else self._disclosure(member, "text", raw.content)]

    def _disclosure(self, member: Member, format: Format, content: bytes) -> RawDocument:
        """Two different files of one name would get one id, and the second would replace the first unseen."""
        name, digest = disclosures.name_of(member.path), hashlib.sha256(content).digest()
        first_source, first_digest = self._named.setdefault(name, (member.source, digest))
        if first_digest != digest:
            raise InputError(f'Its id would be "{name}", like that of {first_source}. Rename one of the files.')
        return RawDocument(member.source, format, name.encode() + b"\n" + content)


def _chunks(member: Member, encoding: str) -> Iterator[str]:
    # An invalid byte is carried along, so that only the document that holds it is rejected.
    with io.TextIOWrapper(member.stream, encoding, errors="surrogateescape") as text:
        yield from iter(partial(text.read, HEAD_BYTES), "")


def _whole(member: Member) -> bytes:
    content = member.stream.read(limits.DOCUMENT_SIZE + 1)
    if len(content) > limits.DOCUMENT_SIZE:
        raise TooLargeError(limits.TOO_LARGE)
    return content
