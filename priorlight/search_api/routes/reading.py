"""What a user interface needs to help write a query and to lay a document out."""

import math
from dataclasses import dataclass

from fastapi import APIRouter

from priorlight.enrich.claims import read_claims
from priorlight.enrich.ipc.scheme import title
from priorlight.enrich.quantities import in_unit
from priorlight.query.check import check
from priorlight.query.fields import FIELDS
from priorlight.query.plain import in_plain_words
from priorlight.query.tree import Range, walk
from priorlight.search.histogram import round_edges
from priorlight.search.lookup import resolve
from priorlight.search_api.context import Context
from priorlight.search_api.keys import Caller
from priorlight.search_api.routes.patents import PatentId
from priorlight.search_api.selection import Selection, example

router = APIRouter(prefix="/v1")

_BINS = 12


class ExplainRequest(Selection):
    model_config = example(query="examples:(150-200 K)")


@dataclass(frozen=True, slots=True)
class QueriedQuantity:
    """What `/v1/histogram` needs to show the spread of one of the query's ranges."""

    unit: str
    of: str | None
    fields: tuple[str, ...]
    edges: list[float] | None
    """Round numbers across the range, unless it is one value or has an open end."""

    @classmethod
    def asked_by(cls, node: Range) -> QueriedQuantity:
        interval, edges = node.interval, None
        if -math.inf < interval.low[0] < interval.high[0] < math.inf:
            ends = (
                in_unit(end, interval.typed_unit, stored_as=interval.unit) for end, _ in (interval.low, interval.high)
            )
            low, high = sorted(ends)
            edges = round_edges(low, high, _BINS)
        return cls(interval.typed_unit, interval.of, node.fields, edges)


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
    quantities = [QueriedQuantity.asked_by(node) for node in walk(tree) if isinstance(node, Range)]
    return Explanation(in_plain_words(tree), quantities)


@router.get("/patents/{id:path}/outline", tags=["documents"])
def get_outline(id: PatentId, context: Context) -> Outline:
    """Which claims each claim depends on, in the record's order, and the main group's title for each IPC symbol."""
    patent = context.store.patents.get(resolve(context.store, id))
    claims = [ClaimNode(claim.number, claim.parents, claim.cancelled) for claim in read_claims(patent.claims)]
    return Outline(claims, {symbol: title(symbol) for symbol in patent.ipc})
