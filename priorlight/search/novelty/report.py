"""An answer as people read it: notes, then a table for each document. The exports and the command line share it."""

from dataclasses import dataclass
from typing import NamedTuple

from priorlight.search.novelty.answers import (
    ClearanceAnswer,
    Cutoff,
    DateMark,
    NoveltyAnswer,
    Pair,
    Row,
    Verdict,
)

_DISCLOSURE: dict[Verdict, str] = {
    "disclosed": "Disclosed",
    "partly_disclosed": "Partly disclosed",
    "not_disclosed": "Not disclosed",
}
_INFRINGEMENT: dict[Verdict, str] = {"disclosed": "Met", "partly_disclosed": "Partly met", "not_disclosed": "Not met"}
_DATES: dict[DateMark, str] = {
    "before_priority": "published before the earliest priority",
    "before_filing": "published between priority and filing",
    "filed_earlier": "only filed earlier",
    "later": "later than the filing date",
    "undated": "undated",
}


class Line(NamedTuple):
    element: str
    verdict: str
    score: float
    place: str
    passage: str
    remarks: str


@dataclass(slots=True, frozen=True)
class Table:
    heading: str
    about: str
    lines: list[Line]


@dataclass(slots=True, frozen=True)
class Report:
    title: str
    notes: list[str]
    tables: list[Table]


def novelty_report(answer: NoveltyAnswer) -> Report:
    claim = f" claim {answer.claim_number}" if answer.claim_number else ""
    notes = [*_cutoff(answer.cutoff), *answer.warnings, *map(_pair, answer.pairs)]
    if answer.family:
        notes.insert(0, f"Left out as its family: {', '.join(answer.family)}.")
    tables = []
    for hit in answer.hits:
        about = [
            f"Score {hit.score:.2f}",
            f"discloses {hit.disclosed} of {len(hit.chart)} elements" if hit.chart else "",
            f"published {hit.published}" if hit.published else "",
            _DATES[hit.date_mark] if hit.date_mark else "",
        ]
        lines = [_line(row, _DISCLOSURE) for row in hit.chart]
        tables.append(Table(f"{hit.id} {hit.title}".strip(), "; ".join(filter(None, about)), lines))
    return Report(f"Prior art for {answer.patent}{claim}" if answer.patent else "Prior art", notes, tables)


def clearance_report(answer: ClearanceAnswer) -> Report:
    tables = [
        Table(
            f"{hit.id} claim {claim.number} {hit.title}".strip(),
            f"Score {claim.score:.2f}; {'every' if claim.all_met else 'not every'} element is met",
            [_line(row, _INFRINGEMENT) for row in claim.chart],
        )
        for hit in answer.hits
        for claim in hit.claims
    ]
    return Report("Independent claims against the product", [*_cutoff(answer.cutoff), *answer.warnings], tables)


def _cutoff(cutoff: Cutoff | None) -> list[str]:
    if not cutoff:
        return []
    return [
        f"Cut-off: {cutoff.basis.replace('_', ' ')} before {cutoff.before}. Documents left out: {cutoff.left_out:,}."
    ]


def _pair(pair: Pair) -> str:
    lacking = [str(number) for number, source in enumerate(pair.sources, 1) if source.verdict != "disclosed"]
    but = "" if pair.covers_all else f" but {', '.join(lacking)}"
    return f"{' and '.join(pair.ids)} together disclose all elements{but}."


def _line(row: Row, verdicts: dict[Verdict, str]) -> Line:
    remarks = [
        f"{one.claimed}: {one.relation} ({one.found})" if one.found else f"{one.claimed}: no such value"
        for one in row.ranges
    ]
    if row.missing:
        remarks.append(f"Lacks: {', '.join(row.missing)}")
    # Remarks are about the best passage, which is not shown when it discloses nothing.
    shown = "\n".join(remarks) if row.text else ""
    return Line(row.element, verdicts[row.verdict], row.score, row.location or "", row.text or "", shown)
