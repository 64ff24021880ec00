"""What a user interface needs to help write a query and to lay a document out."""

from dataclasses import dataclass

from fastapi import APIRouter

from priorlight.enrich.claims import read_claims
from priorlight.enrich.ipc.scheme import title
from priorlight.query.check import check
from priorlight.query.fields import FIELDS
from priorlight.query.plain import in_plain_words
from priorlight.query.tree import Range, walk
from priorlight.search.lookup import resolve
from priorlight.search_api.context import Context
from priorlight.search_api.keys import Caller
from priorlight.search_api.routes.patents import PatentId
from priorlight.search_api.selection import Selection, example

router = APIRouter(prefix="/v1")


class ExplainRequest(Selection):
    model_config = example(query="examples:(150-200 K)")


@dataclass(frozen=True, slots=True)
class QueriedQuantity:
    """What `/v1/histogram` needs to show the spread of one of the query's ranges."""

    unit: str
    of: str | None
    fields: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    plain: str
    quantities: list[QueriedQuantity]


@dataclass(frozen=True, slots=True)
class ClaimNode:
    number: int
    parents: tuple[int, ...]
    cancelled: bool


@dataclass(frozen=True, slots=True)
class Outline:
    claims: list[ClaimNode]
    ipc_titles: dict[str, str | None]


@router.get("/fields", tags=["search"])
def list_fields() -> tuple[str, ...]:
    """The fields that a query can name."""
    return FIELDS


@router.post("/explain", tags=["search"])
def explain(request: ExplainRequest, context: Context, caller: Caller) -> Explanation:
    """Check a query and say it in plain words, without searching."""
    tree, _ = check(request.query, request.options, request.sets(context.store, caller))
    ranges = (node for node in walk(tree) if isinstance(node, Range))
    quantities = dict.fromkeys(QueriedQuantity(one.interval.typed_unit, one.interval.of, one.fields) for one in ranges)
    return Explanation(in_plain_words(tree), list(quantities))


@router.get("/patents/{id:path}/outline", tags=["documents"])
def get_outline(id: PatentId, context: Context) -> Outline:
    """Which claims each claim depends on, in the record's order, and the main group's title for each IPC symbol."""
    patent = context.store.patents.get(resolve(context.store, id))
    claims = [ClaimNode(claim.number, claim.parents, claim.cancelled) for claim in read_claims(patent.claims)]
    return Outline(claims, {symbol: title(symbol) for symbol in patent.ipc})
