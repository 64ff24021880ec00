"""Shows how a text's quantities are read."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from priorlight.enrich.quantities import Parsed, parse

router = APIRouter(prefix="/v1/quantities", tags=["quantities"])

_EXAMPLE = "The film, 10 to 50 nm thick, was annealed at about 500° C. for at least 2 h."
_LANGUAGE = "A code such as en, de or fr. It decides whether 1.500 is 1.5 or 1500."
_LONGEST_TEXT = 1_000_000


class ParseRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"text": _EXAMPLE}]})

    text: str = Field(max_length=_LONGEST_TEXT, description="A table has a line for each row and a tab between cells.")
    language: str | None = Field(None, description=_LANGUAGE)


@router.get("/parse")
def parse_short_text(
    text: Annotated[str, Query(examples=[_EXAMPLE])],
    language: Annotated[str | None, Query(description=_LANGUAGE)] = None,
) -> Parsed:
    """The quantities of a text, as ingestion would record them. Proxies log URLs, so POST what is secret or long."""
    return parse(text, language)


@router.post("/parse")
def parse_text(request: ParseRequest) -> Parsed:
    """The quantities of a text, as ingestion would record them."""
    return parse(request.text, request.language)
