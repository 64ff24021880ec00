"""Questions about one document."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from priorlight.search.ask import Reply, ask
from priorlight.search.lookup import resolve
from priorlight.search_api.context import Context
from priorlight.search_api.routes.patents import PatentId

router = APIRouter(prefix="/v1", tags=["documents"])


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    question: str = Field(min_length=1, max_length=500, examples=["How thick is the coating?"])


@router.post("/patents/{id:path}/ask")
def ask_patent(id: PatentId, body: Question, context: Context) -> Reply:
    """The span that answers the question, with its paragraph, or a null `answer`. Needs the `neural` extra."""
    return ask(context.store.patents.get(resolve(context.store, id)), body.question)
