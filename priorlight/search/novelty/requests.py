"""What a searcher can ask."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from priorlight.query.fields import PASSAGE_FIELDS

MOST_CHARACTERS = 100_000
MOST_ELEMENTS = 500
MOST_HITS = 200


def _passage_field(name: str) -> str:
    if name not in PASSAGE_FIELDS:
        raise ValueError(f'"{name}" is not a field of passages. Use any of {", ".join(PASSAGE_FIELDS)}.')
    return name


type Wording = Annotated[str, Field(min_length=1, max_length=MOST_CHARACTERS)]
type DocumentId = Annotated[str, Field(min_length=1, max_length=500)]


class EditedElement(BaseModel):
    """An element of an earlier answer can be sent back as it came: its other fields are ignored."""

    model_config = ConfigDict(use_attribute_docstrings=True, frozen=True)

    text: Wording
    weight: float | None = Field(None, ge=0, le=1e6)
    """Relative to the others. Left out, it is worked out from the text; 0 keeps the element out of the rank."""
    required: bool = False
    """Only documents that disclose it are hits."""


class _Scoped(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, frozen=True, validate_by_name=True)

    before: date | None = None
    """Only documents published before this day. It takes the place of a patent's own cut-off."""
    filter: str | None = None
    """Any query. It applies before ranking."""
    size: int = Field(10, ge=1, le=MOST_HITS)


class NoveltyRequest(_Scoped):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "claim": "A battery electrode comprising: a lithium oxide particle; "
                    "and a coating on the particle having a thickness of 10 to 50 nm.",
                    "size": 3,
                }
            ]
        }
    )

    claim: Wording | None = None
    """A claim, a claim after its parents, or free text. With `patent`, it is searched in place of that patent's own."""
    patent: DocumentId | None = None
    """Searches one of this patent's claims, outside its family and before its filing date."""
    claim_number: int | None = Field(None, ge=1)
    """Which claim of `patent`, or of several pasted ones. By default the first live one."""
    elements: list[EditedElement] | None = Field(None, min_length=1, max_length=MOST_ELEMENTS)
    """Searched in place of the claim's own elements."""
    like: list[DocumentId] = Field([], max_length=50)
    """Documents marked as relevant. The search leans towards them and leaves them out."""
    document: DocumentId | None = None
    """Charts this document alone, whatever its date, instead of searching."""
    cutoff: bool = True
    """False lifts the cut-off at the patent's filing date."""
    family: bool = False
    """True lets the other members of the patent's family be hits."""
    fields: list[Annotated[str, AfterValidator(_passage_field)]] | None = Field(None, alias="in", min_length=1)
    """The text fields whose passages may match."""
    depth: Literal["fast", "thorough"] = "fast"

    @model_validator(mode="after")
    def _names_a_subject(self) -> Self:
        if not (self.claim or self.patent or self.elements or (self.like and not self.document)):
            raise ValueError("Say what to search for: give claim, patent, elements or like.")
        if sum(len(element.text) for element in self.elements or ()) > MOST_CHARACTERS:
            raise ValueError(f"The elements have over {MOST_CHARACTERS:,} characters together. Search fewer at once.")
        return self


class ClearanceRequest(_Scoped):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "product": "Our cathode has lithium nickel oxide particles with an alumina coating 20 nm thick.",
                    "size": 3,
                }
            ]
        }
    )

    product: Wording
    """A description of the product or process to be cleared."""
