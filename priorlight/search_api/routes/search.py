"""Boolean search."""

from fastapi import APIRouter
from pydantic import ConfigDict, Field

from priorlight.search.boolean import Page, Results, search
from priorlight.search_api.context import Context
from priorlight.search_api.keys import Caller
from priorlight.search_api.selection import Selection
from priorlight.store.hits import Sort

router = APIRouter(tags=["search"])


class SearchRequest(Selection):
    model_config = ConfigDict(json_schema_extra={"examples": [{"query": "anneal* NEAR8 500-600 °C", "size": 10}]})

    size: int = Field(Page().size, ge=0, le=1000)
    cursor: str | None = Field(None, description="From the page before, with the rest of the request unchanged.")
    sort: Sort = Field("relevance", description="A minus before a date puts the latest first.")
    evidence: int = Field(Page().evidence, ge=0, le=10_000, description="How many passages to show for each hit.")

    def page(self) -> Page:
        return Page(self.size, self.cursor, self.sort, self.evidence)


@router.post("/v1/search")
def search_patents(request: SearchRequest, context: Context, caller: Caller) -> Results:
    """Finds every document that answers a query, with the passages that make it true."""
    return search(context.store, request.prepared(context.store, caller), request.page())
