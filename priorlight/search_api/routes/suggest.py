"""Suggestions while a query is typed."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from priorlight.search.suggest import Suggestions, suggest
from priorlight.search_api.context import Context

router = APIRouter(prefix="/v1", tags=["search"])


class SuggestRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"text": "lithium bat"}]})

    text: str = Field(max_length=100, description="The words being typed, without operators.")
    size: int = Field(8, ge=1, le=50, description="The most completions, and the most synonyms.")


@router.post("/suggest")
def suggest_terms(request: SuggestRequest, context: Context) -> Suggestions:
    """Keywords of the index that continue the text, and others that are near it in meaning.

    It is a POST so that no proxy logs what is typed.
    """
    return suggest(context.store, request.text, request.size)
