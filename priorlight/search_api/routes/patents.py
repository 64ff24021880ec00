"""Single documents."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Path, Response
from pydantic import JsonValue

from priorlight.enrich.keywords import claim_keywords
from priorlight.enrich.pipeline import enrich, named_stages
from priorlight.ingest.files import parse_record
from priorlight.patent import Patent, as_json
from priorlight.search.lookup import resolve
from priorlight.search_api.context import Context
from priorlight.search_api.keys import WRITES

router = APIRouter(prefix="/v1", tags=["documents"])

PatentId = Annotated[str, Path(max_length=500, description="An id, or a patent number however written.")]
_EXAMPLE = {"id": "note-1", "title": "Annealed foil", "description": ["The foil was annealed at 500-600 °C for 2 h."]}


@router.get("/patents/{id:path}", response_model=Patent)
def get_patent(id: PatentId, context: Context, keywords: Literal["document", "claims"] = "document") -> Response:
    """The enriched record, without its vectors. `keywords` says which text the keywords are taken from."""
    patent = context.store.patents.get(resolve(context.store, id))
    if keywords == "claims":
        patent.keywords = claim_keywords(patent)
    return Response(as_json(patent), media_type="application/json")


@router.delete("/patents/{id:path}", dependencies=WRITES)
def delete_patent(id: PatentId, context: Context) -> dict[str, str]:
    """Remove a document, with its vectors."""
    context.store.patents.delete([found := resolve(context.store, id)])
    return {"deleted": found}


@router.post("/enrich", response_model=Patent)
def enrich_record(
    record: Annotated[dict[str, JsonValue], Body(examples=[_EXAMPLE])], only: str | None = None
) -> Response:
    """Enrich one record in the JSON input format, without storing it. `only` lists stages, with commas between."""
    patent = parse_record(record)
    enrich([patent], named_stages(only))
    return Response(as_json(patent), media_type="application/json")
