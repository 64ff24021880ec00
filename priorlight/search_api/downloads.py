"""Answers that are files."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from fastapi.responses import StreamingResponse

from priorlight.search.export import MEDIA_TYPES, Format

FILE: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}}},
}
"""The options of a route that answers with `download`."""


def download(chunks: Iterator[bytes], stem: str, kind: Format) -> StreamingResponse:
    """Makes the first chunk at once, while a fault can still be the answer. A later one breaks the connection."""
    headers = {"content-disposition": f'attachment; filename="{stem}.{kind}"'}
    return StreamingResponse(chain([next(chunks, b"")], chunks), media_type=MEDIA_TYPES[kind], headers=headers)
