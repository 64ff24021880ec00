"""What a search answers."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from priorlight.enrich.claims.elements import Part
from priorlight.patent import TextField

type Verdict = Literal["disclosed", "partly_disclosed", "not_disclosed"]
type Relation = Literal["inside", "overlap", "outside", "absent"]
type DateMark = Literal["before_priority", "before_filing", "filed_earlier", "later", "undated"]


@dataclass(slots=True, frozen=True)
class WeightedElement:
    text: str
    weight: float
    """Its share of the element score. A claim's weights add up to 1."""
    required: bool = False
    part: Part = "limitation"
    level: int = 0
    claim: int | None = None
    """The number of the claim that it comes from."""


@dataclass(slots=True, frozen=True)
class RangeComparison:
    """How the passage's value stands to one that the element claims. Both are quoted as written."""

    claimed: str
    found: str | None
    relation: Relation


@dataclass(slots=True, frozen=True)
class Excerpt:
    """A passage, or some sentences of a long one: `text` is `record[field][index].text[start:end]`."""

    score: float
    location: str
    text: str
    field: TextField
    index: int
    start: int
    end: int


@dataclass(slots=True, frozen=True)
class Row:
    """One element against one document. `location` and `text` are None when nothing discloses it."""

    element: str
    score: float
    verdict: Verdict
    location: str | None
    text: str | None
    missing: list[str]
    """The element's words that the best passage lacks."""
    ranges: list[RangeComparison]
    passages: list[Excerpt]
    """The closest passages, best first, whatever the verdict."""


@dataclass(slots=True)
class Hit:
    id: str
    title: str
    score: float
    published: date | None
    filed: date | None
    priority: date | None
    date_mark: DateMark | None
    disclosed: int
    """How many of the elements it discloses."""
    chart: list[Row]


@dataclass(slots=True, frozen=True)
class Source:
    """Which document of a pair answers an element better."""

    id: str
    verdict: Verdict
    location: str | None


@dataclass(slots=True, frozen=True)
class Pair:
    ids: tuple[str, str]
    score: float
    covers_all: bool
    """Whether the two together disclose every element."""
    sources: list[Source]


@dataclass(slots=True, frozen=True)
class Cutoff:
    before: date
    basis: Literal["published", "published_or_filed"]
    left_out: int
    """How many documents it kept out that the filter and the family rule would have let in."""


@dataclass(slots=True)
class NoveltyAnswer:
    elements: list[WeightedElement]
    warnings: list[str]
    hits: list[Hit]
    pairs: list[Pair] = field(default_factory=list)
    patent: str | None = None
    claim_number: int | None = None
    cutoff: Cutoff | None = None
    family: list[str] = field(default_factory=list)
    """The documents left out as the patent's family."""


@dataclass(slots=True, frozen=True)
class ClaimChart:
    """One independent claim against the product. Each row's passage is the product's."""

    number: int
    score: float
    all_met: bool
    chart: list[Row]


@dataclass(slots=True, frozen=True)
class ClearanceHit:
    id: str
    title: str
    score: float
    published: date | None
    claims: list[ClaimChart]
    """Closest first."""


@dataclass(slots=True, frozen=True)
class ClearanceAnswer:
    warnings: list[str]
    hits: list[ClearanceHit]
    cutoff: Cutoff | None
