"""Files to patents, in two steps: `split` cuts out single documents cheaply, and `parse` reads one."""

import io
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from priorlight.errors import InputError
from priorlight.ingest import disclosures, records
from priorlight.ingest.archives import HEAD_BYTES, Member, Unpacker
from priorlight.ingest.columns import Columns
from priorlight.ingest.folders import files_in, is_attachment
from priorlight.ingest.formats import Splitter
from priorlight.ingest.offices import ep, greenbook, xml_files
from priorlight.ingest.raw import Format, RawDocument
from priorlight.patent import Patent, Rejection

__all__ = ["Progress", "RawDocument", "parse", "parse_record", "read", "split", "split_files"]

_PARSERS: dict[Format, Callable[[str], Patent]] = {
    "xml": xml_files.parse,
    "greenbook": greenbook.parse,
    "ep-tsv": ep.parse_tsv,
    "json": records.parse,
}


@dataclass(slots=True)
class Progress:
    """How many bytes of the files on disk a `split` has gone through."""

    done: int = 0
    total: int = 0


def read(path: Path, columns: Mapping[str, str] | None = None) -> Iterator[Patent | Rejection]:
    """Each document of a file or folder, in order."""
    for raw in split(path, columns):
        try:
            yield parse(raw) if isinstance(raw, RawDocument) else raw
        except InputError as error:
            yield Rejection(raw.source, str(error))


def split(path: Path, columns: Mapping[str, str] | None = None) -> Iterator[RawDocument | Rejection]:
    """Each document of a file or folder, unparsed."""
    try:
        files = files_in(path)
    except InputError as error:
        yield Rejection(str(path), str(error) if path.exists() else "There is no such file or folder.")
        return
    yield from split_files([(file, str(file)) for file in files], columns, Progress())
    if not files:
        yield Rejection(str(path), "It holds no documents.")


def split_files(
    files: Sequence[tuple[Path, str]], columns: Mapping[str, str] | None, progress: Progress
) -> Iterator[RawDocument | Rejection]:
    """Each file comes with the user's name for it. Only a wrong `columns`, which maps fields to headings, raises."""
    splitter = Splitter(Columns(columns))
    progress.total = sum(file.stat().st_size for file, _ in files if file.is_file())
    for file, name in files:
        yield from _split_file(file, name, splitter, progress)


def parse(raw: RawDocument) -> Patent:
    """Raises InputError with the reason if the document cannot be read."""
    if parser := _PARSERS.get(raw.format):
        return parser(raw.content.decode(errors="surrogateescape"))
    return disclosures.parse(raw)


def parse_record(record: Mapping[str, object]) -> Patent:
    """One record in the JSON input format that is not to be stored, and so needs no id."""
    return records.parse(json.dumps({"id": "text", **record}))


def _split_file(file: Path, source: str, splitter: Splitter, progress: Progress) -> Iterator[RawDocument | Rejection]:
    def cut(member: Member) -> Iterable[RawDocument | Rejection]:
        return [] if member.depth and is_attachment(member.source) else splitter.split(member)

    if not file.is_file():
        yield Rejection(source, "It is a broken link, a pipe or a device, not a file.")
        return
    before, size, found = progress.done, file.stat().st_size, False
    try:
        with io.BufferedReader(io.FileIO(file), HEAD_BYTES) as stream:
            for item in Unpacker(size).walk(Member(source, PurePosixPath(source), stream), cut):
                progress.done, found = before + (size if stream.closed else stream.tell()), True
                yield item
    except OSError as error:
        yield Rejection(source, f"The file cannot be opened: {error.strerror}.")
    else:
        if not found:
            yield Rejection(source, "It holds no documents.")
    progress.done = before + size
