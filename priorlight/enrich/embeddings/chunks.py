"""Cuts a patent into the runs of passages that each get a vector."""

from collections.abc import Iterator, Sequence

from priorlight.enrich.claims import is_cancelled
from priorlight.patent import Passage, Patent

type Span = tuple[int, int]

CHUNK_CHARACTERS = 2500
"""A chunk ends with the paragraph that takes it to this length. An average patent then has about 40 chunks."""


def chunks(patent: Patent) -> list[Span]:
    """Title and abstract, each live claim, then the description, as places in `Patent.passages()`."""
    first_claim = len(patent.titles) + len(patent.abstract)
    claims = [(n, n + 1) for n, claim in enumerate(patent.claims, first_claim) if not is_cancelled(claim.text)]
    return [
        *_runs([*patent.titles, *patent.abstract], 0),
        *claims,
        *_runs(patent.description, first_claim + len(patent.claims)),
    ]


def chunk_text(passages: Sequence[Passage], span: Span) -> str:
    first, end = span
    return "\n".join(passage.text for passage in passages[first:end])


def _runs(passages: Sequence[Passage], offset: int) -> Iterator[Span]:
    first, length = offset, 0
    for end, passage in enumerate(passages, offset + 1):
        length += len(passage.text)
        if length >= CHUNK_CHARACTERS and passage.kind != "heading":
            yield first, end
            first, length = end, 0
    if length:
        yield first, offset + len(passages)
