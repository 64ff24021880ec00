"""Prior art for a claim, and freedom to operate."""

from fastapi import APIRouter, Response

from priorlight.search.novelty.answers import ClearanceAnswer, NoveltyAnswer
from priorlight.search.novelty.clearance import clear
from priorlight.search.novelty.export import MEDIA_TYPES, Format, export
from priorlight.search.novelty.report import Report, clearance_report, novelty_report
from priorlight.search.novelty.requests import ClearanceRequest, NoveltyRequest
from priorlight.search.novelty.search import search
from priorlight.search_api.context import Context

router = APIRouter(prefix="/v1", tags=["novelty"])


def _file(report: Report, kind: Format) -> Response:
    headers = {"content-disposition": f'attachment; filename="chart.{kind}"'}
    return Response(export(report, kind), media_type=MEDIA_TYPES[kind], headers=headers)


@router.post("/novelty")
def search_prior_art(request: NoveltyRequest, context: Context) -> NoveltyAnswer:
    """Find prior art for a claim, and chart each hit element by element."""
    return search(context.store, context.vectors, request)


@router.post("/novelty/export", response_class=Response)
def export_prior_art(request: NoveltyRequest, context: Context, format: Format = "xlsx") -> Response:
    """The same search, as a file."""
    return _file(novelty_report(search(context.store, context.vectors, request)), format)


@router.post("/clearance")
def clear_product(request: ClearanceRequest, context: Context) -> ClearanceAnswer:
    """Freedom to operate: find the independent claims nearest to a product, and chart each against it."""
    return clear(context.store, context.vectors, request)


@router.post("/clearance/export", response_class=Response)
def export_clearance(request: ClearanceRequest, context: Context, format: Format = "xlsx") -> Response:
    """The same search, as a file."""
    return _file(clearance_report(clear(context.store, context.vectors, request)), format)
