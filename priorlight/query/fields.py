"""The fields that a query can name."""

from collections.abc import Mapping
from functools import lru_cache
from typing import get_args

from priorlight.enrich.claims import read_claims
from priorlight.patent import Passage, Patent, Role, Section, TextField

BODY: tuple[TextField, ...] = get_args(TextField.__value__)
"""What a query searches when it names no field."""
SECTIONS: tuple[str, ...] = get_args(Section.__value__)
ROLES: tuple[str, ...] = get_args(Role.__value__)
INDEPENDENT = "independent_claims"
PASSAGE_FIELDS = (*BODY, INDEPENDENT, *SECTIONS, *ROLES)
"""The text fields that are made of the document's own passages."""
LISTS = ("keyword", "applicant", "inventor")
"""Text fields in which each item of a list stands as a paragraph."""
TEXT_FIELDS = (*PASSAGE_FIELDS, *LISTS)

CLASS_FIELDS = ("ipc", "cpc", "ipc_predicted")
DATE_FIELDS = ("published", "filed", "priority")
NUMBER_FIELDS = ("id", "application", "family", "cites", "cited_by")
CODE_FIELDS = ("country", "kind")
FIELDS = (*TEXT_FIELDS, *CLASS_FIELDS, *DATE_FIELDS, *NUMBER_FIELDS, *CODE_FIELDS)

_HOMES: dict[str, tuple[str, ...]] = {
    INDEPENDENT: ("claims",),
    **dict.fromkeys(SECTIONS, ("description",)),
    **dict.fromkeys(ROLES, ("abstract", "claims", "description")),
}

type Parts = frozenset[str] | None
"""The sections, roles or `independent_claims` to which a search of one stored field keeps, or None for all of it."""


@lru_cache(maxsize=256)
def homes(fields: tuple[str, ...]) -> Mapping[str, Parts]:
    """The stored fields that hold these text fields."""
    parts: dict[str, set[str]] = {}
    for name in fields:
        for home in _HOMES.get(name, (name,)):
            parts.setdefault(home, set()).add(name)
    return {home: None if home in parts[home] else frozenset(parts[home]) for home in TEXT_FIELDS if home in parts}


def passages_of(patent: Patent, home: str) -> list[Passage]:
    """The passages of one stored field."""
    if home in BODY:
        return patent.fields()[home]
    keywords = [keyword.text for keyword in patent.keywords]
    items = {"keyword": keywords, "applicant": patent.applicants, "inventor": patent.inventors}[home]
    return [Passage(item) for item in items]


def parts_of(home: str, passages: list[Passage]) -> list[str | None]:
    """For each passage of a stored field, the narrower field that holds all of it."""
    if home == "claims":
        return [INDEPENDENT if claim.independent else None for claim in read_claims(passages)]
    return [passage.section if home == "description" else None for passage in passages]


def fields_of(patent: Patent) -> list[set[str]]:
    """For each of `patent.passages()`, the text fields that hold all or some of it."""
    return [
        {home, part or home, *(argument.role for argument in passage.arguments)}
        for home, passages in patent.fields().items()
        for passage, part in zip(passages, parts_of(home, passages), strict=True)
    ]
