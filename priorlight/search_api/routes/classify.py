"""IPC codes for any text."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from priorlight.enrich.ipc import classify
from priorlight.patent import IpcPrediction

router = APIRouter(prefix="/v1", tags=["documents"])


class Classification(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    text: str = Field(
        min_length=1,
        max_length=3_000_000,
        description="A title, abstract, claim or whole disclosure. A blank line starts a paragraph.",
        examples=["A lithium secondary battery whose cathode is coated with a solid electrolyte."],
    )
    size: int = Field(5, ge=1, le=20, description="Codes of each level. A listed group's subclass is always listed.")


@router.post("/classify")
def classify_text(body: Classification) -> IpcPrediction:
    """The likeliest subclasses and main groups, best first. Text with no known word gets empty lists."""
    return classify(body.text, body.size)
