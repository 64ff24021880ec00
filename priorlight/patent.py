"""The record of one document: what a reader finds in it, and what enrichment adds.

Offsets count code points of a passage's `text`, and `end` is exclusive.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

import pydantic_core

type TextField = Literal["title", "abstract", "claims", "description"]
type Role = Literal["problem", "solution", "advantage"]
type Basis = Literal["mass", "volume", "mole", "atom"]
type Section = Literal[
    "technical_field",
    "background",
    "summary",
    "drawings",
    "detailed_description",
    "examples",
    "methods",
    "statements",
    "references",
    "sequences",
    "applicability",
]


@dataclass(slots=True)
class Quantity:
    """A value or interval in `unit`. An open end is None; a strict end is itself outside the interval."""

    start: int
    end: int
    unit: str
    low: float | None
    high: float | None
    low_strict: bool = False
    high_strict: bool = False
    basis: Basis | None = None
    of: str | None = None
    approximate: bool = False


@dataclass(slots=True)
class Argument:
    """A sentence that states a problem, a solution or an advantage."""

    start: int
    end: int
    role: Role
    probability: float


@dataclass(slots=True)
class Term:
    """A technical term of several words."""

    start: int
    end: int


@dataclass(slots=True)
class Passage:
    """A title, claim, paragraph, heading or table. A table has a line for each row and a tab between cells."""

    text: str
    number: str | None = None
    """The office's own paragraph or claim number."""
    kind: Literal["text", "heading", "table"] = "text"
    language: str | None = None
    breaks: list[int] = field(default_factory=list)
    """Where the source's markup starts a new part of a claim."""
    sentences: list[int] = field(default_factory=list)
    """Where each sentence after the first starts."""
    section: Section | None = None
    quantities: list[Quantity] = field(default_factory=list)
    implied: list[Quantity] = field(default_factory=list)
    """Values that words only imply, such as room temperature. Searches see them only on request."""
    arguments: list[Argument] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)


@dataclass(slots=True)
class Keyword:
    text: str
    score: float


@dataclass(slots=True)
class Prediction:
    code: str
    score: float
    title: str | None = None


@dataclass(slots=True)
class IpcPrediction:
    subclass: list[Prediction] = field(default_factory=list)
    group: list[Prediction] = field(default_factory=list)


@dataclass(slots=True)
class Embeddings:
    """One vector for each chunk. Together the chunks cover every live claim and all other text."""

    encoder: str
    dimensions: int
    chunks: list[tuple[int, int]]
    """Each chunk's first passage and the one after its last, counted along `Patent.passages()`."""
    vectors: bytes
    """Row after row of int8: unit vectors, each scaled so that its largest component is 127."""


@dataclass(slots=True, frozen=True)
class Location:
    """Where a passage stands, as a searcher would cite it."""

    field: TextField
    index: int
    """The passage's place in its field, from 0."""
    number: str | None
    section: Section | None

    def __str__(self) -> str:
        if self.field == "claims":
            return f"claim {self.number or self.index + 1}"
        if self.field == "description":
            place = f"[{self.number}]" if self.number else f"paragraph {self.index + 1}"
            return f"{place} {self.section.replace('_', ' ')}" if self.section else place
        return self.field


@dataclass(slots=True)
class Patent:
    """A patent publication, or any other document that users index beside them."""

    id: str
    title: str = ""
    published: date | None = None
    filed: date | None = None
    priority: date | None = None
    """The earliest date that the document claims the benefit of."""
    language: str | None = None
    application: str | None = None
    related: list[str] = field(default_factory=list)
    """Priority, provisional, PCT and parent applications, and other publications of this one."""
    cites: list[str] = field(default_factory=list)
    ipc: list[str] = field(default_factory=list)
    cpc: list[str] = field(default_factory=list)
    applicants: list[str] = field(default_factory=list)
    """Applicants and assignees."""
    inventors: list[str] = field(default_factory=list)
    titles: list[Passage] = field(default_factory=list)
    """`title` as a passage, then the titles in other languages."""
    abstract: list[Passage] = field(default_factory=list)
    claims: list[Passage] = field(default_factory=list)
    description: list[Passage] = field(default_factory=list)
    keywords: list[Keyword] = field(default_factory=list)
    ipc_predicted: IpcPrediction = field(default_factory=IpcPrediction)
    embeddings: Embeddings | None = None
    stages: dict[str, str] = field(default_factory=dict)
    """The version of each stage that has enriched this record."""

    def __post_init__(self) -> None:
        if self.title and not self.titles:
            self.titles = [Passage(self.title)]

    def fields(self) -> dict[TextField, list[Passage]]:
        return {"title": self.titles, "abstract": self.abstract, "claims": self.claims, "description": self.description}

    def passages(self) -> list[Passage]:
        return [*self.titles, *self.abstract, *self.claims, *self.description]

    def located(self) -> Iterator[tuple[Location, Passage]]:
        """Every passage with its place, in the order of `passages()`."""
        for name, passages in self.fields().items():
            for index, passage in enumerate(passages):
                yield Location(name, index, passage.number, passage.section), passage


@dataclass(slots=True, frozen=True)
class Rejection:
    """A document or file that could not be taken, with its place."""

    source: str
    reason: str


def as_json(patent: Patent) -> bytes:
    """The record as users get it, with the vectors in URL-safe Base64."""
    return pydantic_core.to_json(patent, bytes_mode="base64")
