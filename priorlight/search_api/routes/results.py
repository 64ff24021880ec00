"""Views of a whole answer set: families, facets, a histogram and the export."""

from itertools import pairwise
from typing import Annotated, get_args

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, Field, FiniteFloat

from priorlight.search.export import DEFAULT_COLUMNS, ColumnName, Format, export_hits
from priorlight.search.facets import MOST_VALUES, FacetName, Facets, Level, facets
from priorlight.search.families import Families, families
from priorlight.search.histogram import MOST_BINS, Axis, Histogram, histogram
from priorlight.search_api.context import Context
from priorlight.search_api.downloads import FILE, download
from priorlight.search_api.keys import Caller
from priorlight.search_api.routes.search import SearchRequest
from priorlight.search_api.selection import Selection, example
from priorlight.store.hits import Sort

router = APIRouter(prefix="/v1", tags=["results"])


def _rising(edges: list[float]) -> list[float]:
    if any(low >= high for low, high in pairwise(edges)):
        raise ValueError("Each edge must be greater than the one before it.")
    return edges


class FamiliesRequest(SearchRequest):
    """`size` counts families."""

    model_config = example(query="battery", size=10)


class FacetsRequest(Selection):
    model_config = example(query="battery", facets=["ipc", "applicant", "year", "keyword"])

    facets: list[FacetName] = Field(list(get_args(FacetName.__value__)), min_length=1)
    size: int = Field(10, ge=1, le=MOST_VALUES)
    """How many values of each facet. Years are all listed."""
    level: Level = "subclass"
    """Of the classes."""


class HistogramRequest(Selection):
    model_config = example(query="*", unit="nm", of="thickness")

    unit: str = Field(min_length=1, max_length=60)
    """As in a query: `nm`, `°C`, `wt%`, `pH`. It chooses the property, and the edges are in it."""
    of: str | None = Field(None, max_length=200, pattern=r'^[^,()"]+$')
    """Only the values of this property or constituent, as in `of(thickness, …)`."""
    fields: list[Annotated[str, Field(pattern=r"^\w+$")]] = Field([], alias="in", max_length=50)
    """Only the values in these text fields."""
    open_ended: bool = False
    """Whether a value such as `above 100 °C` counts, in every bin that it reaches."""
    bins: int = Field(12, ge=1, le=MOST_BINS)
    """About the most bins, besides the open one at each end."""
    edges: (
        Annotated[list[FiniteFloat], Field(min_length=1, max_length=MOST_BINS + 1), AfterValidator(_rising)] | None
    ) = None
    """Your own edges, in place of `bins`."""


class ExportRequest(Selection):
    model_config = example(query="battery", format="csv")

    format: Format = "csv"
    columns: list[ColumnName] = Field(list(DEFAULT_COLUMNS), min_length=1)
    sort: Sort = "relevance"


@router.post("/families")
def group_families(request: FamiliesRequest, context: Context, caller: Caller) -> Families:
    """Search, and group the publications that share an application or a priority."""
    return families(context.store, request.prepared(context.store, caller), request.page())


@router.post("/facets")
def count_facets(request: FacetsRequest, context: Context, caller: Caller) -> Facets:
    """Count all hits by class, name, year, country and kind, and find the keywords that set them apart."""
    return facets(context.store, request.prepared(context.store, caller), request.facets, request.size, request.level)


@router.post("/histogram")
def spread_of_property(request: HistogramRequest, context: Context, caller: Caller) -> Histogram:
    """Count all hits by their values of one property."""
    axis = Axis(request.unit.strip(), request.of, request.fields, request.open_ended, request.approximate)
    return histogram(context.store, request.prepared(context.store, caller), axis, request.bins, request.edges)


@router.post("/export", **FILE)
def export(request: ExportRequest, context: Context, caller: Caller) -> StreamingResponse:
    """Download all hits."""
    prepared = request.prepared(context.store, caller)
    return download(
        export_hits(context.store, prepared, request.format, request.columns, request.sort), "hits", request.format
    )
