"""Questions about one document."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, JsonValue

from priorlight.enrich.pipeline import enrich
from priorlight.ingest.files import parse_record
from priorlight.search.ask import Reply, ask
from priorlight.search.lookup import resolve
from priorlight.search_api.context import Context
from priorlight.search_api.routes.patents import PatentId

router = APIRouter(prefix="/v1", tags=["documents"])


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    question: str = Field(min_length=1, max_length=500, examples=["How thick is the coating?"])


class TextQuestion(Question):
    model_config = ConfigDict(str_strip_whitespace=False)  # the answer's offsets count in the passages as they came

    question: str = Field(min_length=1, max_length=500, pattern=r"\S", examples=["How thick is the coating?"])
    document: dict[str, JsonValue] = Field(
        description="One record in the JSON input format. It needs no id.",
        examples=[{"description": ["The coating is 20 nm thick."]}],
    )


@router.post("/ask")
def ask_text(body: TextQuestion) -> Reply:
    """Answer a question about a document without storing it. Needs the `neural` extra."""
    patent = parse_record(body.document)
    enrich([patent], ["arguments"])
    return ask(patent, body.question)


@router.post("/patents/{id:path}/ask")
def ask_patent(id: PatentId, body: Question, context: Context) -> Reply:
    """The span that answers the question, with its paragraph, or a null `answer`. Needs the `neural` extra."""
    return ask(context.store.patents.get(resolve(context.store, id)), body.question)
