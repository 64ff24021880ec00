"""Files to patents, in two steps: `split` cuts out single documents cheaply, and `parse` reads one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from priorlight.errors import InputError
from priorlight.ingest import office_xml, records
from priorlight.ingest.archives import HEAD_BYTES, Member, Unpacker
from priorlight.ingest.raw import RawDocument
from priorlight.patent import Patent, Rejection

__all__ = ["Progress", "RawDocument", "parse", "read", "split"]


@dataclass(slots=True)
class Progress:
    """How many bytes of the files on disk a `split` has gone through."""

    done: int = 0
    total: int = 0


def read(path: Path, columns: Mapping[str, str] | None = None) -> Iterator[Patent | Rejection]:
    """Each document of a file or folder, in order."""
    for raw in split(path, columns=columns):
        try:
            yield parse(raw) if isinstance(raw, RawDocument) else raw
        except InputError as error:
            yield Rejection(raw.source, str(error))


def split(
    path: Path, name: str | None = None, columns: Mapping[str, str] | None = None, progress: Progress | None = None
) -> Iterator[RawDocument | Rejection]:
    progress = progress or Progress()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_dir():
            continue
        progress.total = file.stat().st_size
        with file.open("rb", HEAD_BYTES) as stream:
            member = Member(name or str(file), PurePosixPath(name or file.name), stream)
            for item in Unpacker(progress.total).walk(member, _cut):
                progress.done = stream.tell()
                yield item


def parse(raw: RawDocument) -> Patent:
    """Raises InputError with the reason if the document cannot be read."""
    return office_xml.parse(raw.content) if raw.format == "xml" else records.parse(raw.content)


def _cut(member: Member) -> Iterator[RawDocument | Rejection]:
    if member.stream.peek(1).startswith(b"<"):
        yield from office_xml.split(iter(partial(member.stream.read, HEAD_BYTES), b""), member.source)
    else:
        for number, line in enumerate(member.stream, 1):
            if line.strip():
                yield RawDocument(f"{member.source}, line {number}", "json", line.strip())
