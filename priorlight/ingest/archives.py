"""Opens a file, and the archives in it, down to the plain files that they hold."""

import bz2
import gzip
import io
import lzma
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Buffer, Callable, Generator, Iterable, Iterator
from compression import zstd
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any

from priorlight.errors import InputError, TooLargeError
from priorlight.ingest import limits
from priorlight.patent import Rejection

HEAD_BYTES = 1 << 16
"""How much of a file can be looked at before reading it."""

_DAMAGE = (
    OSError,
    EOFError,
    UnicodeError,
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    zstd.ZstdError,
)
# zipfile raises these for encrypted members, unknown compression methods and impossible names or offsets.
_ZIP_DAMAGE = (*_DAMAGE, RuntimeError, ValueError)
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda stream: gzip.GzipFile(fileobj=stream),
    b"BZh9": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
    b"\x28\xb5\x2f\xfd": zstd.ZstdFile,
}
_COMPRESSED_SUFFIX = re.compile(r"\.(?:gz|bz2|xz|zst)$", re.IGNORECASE)
_ZIPPED_DOCUMENTS = (".docx", ".xlsx")


@dataclass(slots=True, frozen=True)
class Member:
    """A file on disk or in an archive. It can be read only until the next is asked for."""

    source: str
    path: PurePosixPath
    stream: io.BufferedReader[Any]
    depth: int = 0


class ExpansionError(TooLargeError):
    """Ends the whole file, where other faults end one member."""


class Unpacker:
    """Unpacks one file of `size` bytes, within the limits on expansion and nesting."""

    def __init__(self, size: int) -> None:
        self._bytes_left = max(size * limits.EXPANSION, limits.FREE_EXPANSION_BYTES)

    def walk[T](self, member: Member, read: Callable[[Member], Iterable[T]]) -> Iterator[T | Rejection]:
        """What `read` gives for each plain file in `member`, and a rejection for each that is damaged."""
        try:
            inner = self._contents(member)
            if inner is None:
                yield from read(member)
                return
            if member.depth >= limits.NESTING:
                raise TooLargeError(f"Archives are nested deeper than the limit of {limits.NESTING}. Unpack it first.")
            for item in inner:
                yield from [item] if isinstance(item, Rejection) else self.walk(item, read)
        except InputError as error:
            if member.depth and isinstance(error, ExpansionError):
                raise
            yield Rejection(member.source, str(error))
        except _DAMAGE as error:
            yield Rejection(member.source, _damaged(error))

    def spend(self, count: int) -> None:
        self._bytes_left -= count
        if self._bytes_left < 0:
            raise ExpansionError(
                f"The archive unpacks to more than the limit of {limits.EXPANSION} times its size, "
                "so the rest of it was not read. Unpack it first."
            )

    def _contents(self, member: Member) -> Iterator[Member | Rejection] | None:
        head = member.stream.peek(HEAD_BYTES)
        if head.startswith((b"PK\x03\x04", b"PK\x05\x06")) and member.path.suffix.lower() not in _ZIPPED_DOCUMENTS:
            return self._unzip(member)
        if head[257:262] == b"ustar":
            return self._untar(member)
        for magic, decompressor in _DECOMPRESSORS.items():
            if head.startswith(magic):
                path = PurePosixPath(_COMPRESSED_SUFFIX.sub("", str(member.path)))
                return iter([Member(member.source, path, self._metered(decompressor(member.stream)), member.depth + 1)])
        return None

    def _unzip(self, outer: Member) -> Iterator[Member | Rejection]:
        with ExitStack() as stack:
            stream: IO[bytes] = outer.stream
            if not stream.seekable():  # A zip's index is at its end.
                stream = stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(outer.stream, stream)
            try:
                archive = stack.enter_context(zipfile.ZipFile(stream))
            except _ZIP_DAMAGE as error:
                raise InputError(_damaged(error)) from error
            for entry in archive.infolist():
                if entry.filename.endswith("/"):
                    continue
                try:
                    content = archive.open(entry)
                except _ZIP_DAMAGE as error:
                    reason = "It is encrypted. Unpack it first." if entry.flag_bits & 1 else _damaged(error)
                    yield Rejection(f"{outer.source}/{entry.filename}", reason)
                    continue
                with content:
                    yield self._member(outer, entry.filename, content)

    def _untar(self, outer: Member) -> Iterator[Member | Rejection]:
        # stream=True keeps no list of the members that have gone by. Typeshed lacks it for open().
        with tarfile.open(fileobj=outer.stream, mode="r|", stream=True, errors="replace") as archive:  # type: ignore[call-overload]
            for entry in archive:
                if entry.isfile() and (content := archive.extractfile(entry)):
                    yield self._member(outer, entry.name, content)
                elif not entry.isdir():
                    yield Rejection(f"{outer.source}/{entry.name}", "It is a link or device, not a file.")

    def _member(self, outer: Member, name: str, content: IO[bytes]) -> Member:
        return Member(f"{outer.source}/{name}", PurePosixPath(name), self._metered(content), outer.depth + 1)

    def _metered(self, content: IO[bytes] | io.BufferedIOBase) -> io.BufferedReader:
        return io.BufferedReader(_Metered(content, self.spend), HEAD_BYTES)


class _Metered(io.RawIOBase):
    def __init__(self, content: IO[bytes] | io.BufferedIOBase, spend: Callable[[int], None]) -> None:
        self._content, self._spend = content, spend

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer) -> int:
        view = memoryview(buffer)
        data = self._content.read(len(view))
        self._spend(len(data))
        view[: len(data)] = data
        return len(data)


def refuse_zip_bomb(content: bytes) -> None:
    """For DOCX and XLSX, which libraries unpack. zipfile never gives more than the size that a member states."""
    with library_faults("Office"), zipfile.ZipFile(io.BytesIO(content)) as archive:
        unpacked = sum(entry.file_size for entry in archive.infolist())
    if unpacked > limits.OFFICE_FILE_UNPACKED_BYTES:
        limit = limits.OFFICE_FILE_UNPACKED_BYTES // limits.MEGABYTE
        raise TooLargeError(f"The file unpacks to more than the limit of {limit} MB. Divide it into smaller ones.")


@contextmanager
def library_faults(format: str) -> Generator[None]:
    """The libraries for these formats answer a damaged file with exceptions of any type."""
    try:
        yield
    except Exception as error:
        raise InputError(f"This {format} file is damaged or protected by a password ({error}).") from error


def _damaged(error: Exception) -> str:
    return f"The file is damaged or cut short ({error}), so the rest of it was not read. Get a new copy."
