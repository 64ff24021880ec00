"""Streams a multipart upload into a job's folder. FastAPI's own parser would keep up to 1 MB of each file in memory."""

import os
from pathlib import Path

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from pydantic import TypeAdapter, ValidationError
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import Field, File, FormParser, parse_options_header

from priorlight.errors import InputError, TooLargeError, UnavailableError
from priorlight.store.jobs import Job

MAX_FILES = 100_000


class _Receiver:
    def __init__(self, job: Job, folder: Path) -> None:
        self.job, self.folder, self.ended = job, folder, False

    def file(self, file: File) -> None:
        if file.field_name != b"file":
            raise InputError('Send each file in the multipart field "file".')
        if len(self.job.files) >= MAX_FILES:
            raise TooLargeError(f"One upload takes at most {MAX_FILES:,} files. Put them in a zip archive.")
        if file.in_memory:
            file.flush_to_disk()
        file.file_object.flush()
        os.fsync(file.file_object.fileno())
        Path(os.fsdecode(file.actual_file_name or b"")).rename(self.folder / str(len(self.job.files)))
        self.job.files.append((file.file_name or b"upload").decode(errors="replace"))

    def field(self, field: Field) -> None:
        if field.field_name != b"columns":
            raise InputError('The multipart fields are "file", which needs a file name, and "columns".')
        try:
            self.job.columns = TypeAdapter(dict[str, str]).validate_json(field.value or b"{}")
        except ValidationError as error:
            raise InputError('"columns" must be a JSON object, such as {"id": "Document No."}.') from error

    def end(self) -> None:
        self.ended = True


async def receive_files(request: Request, job: Job, folder: Path) -> None:
    kind, options = parse_options_header(request.headers.get("content-type"))
    if kind != b"multipart/form-data" or b"boundary" not in options:
        raise InputError('Send multipart/form-data, with each file in the field "file".')
    receiver = _Receiver(job, folder)
    config = {"UPLOAD_DIR": str(folder), "UPLOAD_DELETE_TMP": False, "MAX_FIELD_SIZE": 100_000}
    try:
        folder.mkdir()
        parser = FormParser(
            kind.decode(), receiver.field, receiver.file, receiver.end, options[b"boundary"], None, config
        )
        async for chunk in request.stream():
            await run_in_threadpool(parser.write, chunk)
        parser.finalize()
    except OSError as error:
        raise UnavailableError(f"The server could not store the upload: {error}") from error
    except FormParserError as error:
        raise InputError(f"The upload is not well-formed multipart data: {error}") from error
    if not receiver.ended or not job.files:
        raise InputError("The upload has no file, or was cut short.")
