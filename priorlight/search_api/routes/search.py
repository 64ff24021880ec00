"""Boolean search."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from priorlight.query.tree import Dialect, Options
from priorlight.search.boolean import Page, Results, search
from priorlight.search.prepare import prepare
from priorlight.search_api.context import Context
from priorlight.store.hits import Sort

router = APIRouter(tags=["search"])


class Query(BaseModel):
    """A query, and how to read it."""

    model_config = ConfigDict(extra="forbid")

    query: str
    dialect: Dialect = Field("default", description="`ppubs` applies all rules of USPTO Patent Public Search.")
    approximate: bool = Field(False, description="Widen values marked `about`, and read `room temperature`.")

    def options(self) -> Options:
        return Options(self.dialect, self.approximate)


class SearchRequest(Query):
    model_config = ConfigDict(json_schema_extra={"examples": [{"query": "anneal* NEAR8 500-600 °C", "size": 10}]})

    size: int = Field(Page().size, ge=0, le=1000)
    cursor: str | None = Field(None, description="From the page before, with the rest of the request unchanged.")
    sort: Sort = Field("relevance", description="A minus before a date puts the latest first.")
    evidence: int = Field(Page().evidence, ge=0, le=10_000, description="How many passages to show for each hit.")

    def page(self) -> Page:
        return Page(self.size, self.cursor, self.sort, self.evidence)


@router.post("/v1/search")
def search_patents(request: SearchRequest, context: Context) -> Results:
    """Finds every document that answers a query, with the passages that make it true."""
    return search(context.store, prepare(context.store, request.query, request.options()), request.page())
