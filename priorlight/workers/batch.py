"""What a worker is given, and what it gives back."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal

from priorlight.ingest.raw import Format
from priorlight.patent import Rejection


@dataclass(frozen=True, slots=True)
class Item:
    """A document cut from a file, at its position in the job."""

    position: int
    source: str
    format: Format = "json"
    content: bytes = b""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Batch:
    job: str
    sequence: int
    items: list[Item]
    stored: bool = False
    """Whether each item's `source` is the id of a stored patent, to enrich again."""
    into: str | None = None
    """The index to write to, if not the one in use."""


@dataclass(slots=True)
class Outcome:
    """Each item counts once: as indexed, as unchanged (the same or a newer copy is stored), or as rejected."""

    indexed: int = 0
    unchanged: int = 0
    rejected: dict[int, Rejection] = field(default_factory=dict)
    seconds: dict[str, float] = field(default_factory=dict)

    def spent(self, seconds: dict[str, float]) -> None:
        self.seconds = summed(self.seconds, seconds)

    def add(self, other: Outcome) -> None:
        self.indexed += other.indexed
        self.unchanged += other.unchanged
        self.rejected |= other.rejected
        self.spent(other.seconds)


def summed(a: dict[str, float], b: dict[str, float]) -> dict[str, float]:
    return {step: round(a.get(step, 0) + b.get(step, 0), 4) for step in a | b}


@dataclass(frozen=True, slots=True)
class Failure:
    """The batch was not done, through no fault of its documents."""

    cause: Literal["unavailable", "broken"]
    message: str
