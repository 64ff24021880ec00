"""The last steps that the readers share."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from priorlight.errors import InputError
from priorlight.ingest.numbers import application_key
from priorlight.patent import Patent


@dataclass(slots=True, frozen=True)
class Filing:
    """An application, as a document refers to it."""

    country: str
    number: str
    filed: date | None

    @property
    def key(self) -> str | None:
        return application_key(self.number, self.country, self.filed) if any(map(str.isdigit, self.number)) else None


def office_date(text: str | None) -> date | None:
    """The day of `20230105`, or None where the office left it out or mistyped it, as in `19980800`."""
    try:
        return date.fromisoformat((text or "").strip())
    except ValueError:
        return None


def language_code(text: str | None) -> str | None:
    return text.strip().lower() or None if text else None


def person(family: str, *given: str) -> str:
    return ", ".join(filter(None, (family, " ".join(filter(None, given)))))


def set_filings(patent: Patent, own: Filing, earlier: Iterable[Filing]) -> None:
    """Records the document's own application and those whose benefit it claims."""
    patent.application, patent.filed = own.key, own.filed
    filings = [own, *earlier]
    patent.related += [key for filing in filings if (key := filing.key) and key != patent.application]
    patent.priority = min((filing.filed for filing in filings if filing.filed), default=None)


def finished(patent: Patent) -> Patent:
    """Puts the title in the document's own language first, and drops blanks and repeats from its lists."""
    if not patent.id:
        raise InputError("The document has no publication number.")
    patent.titles = sorted(
        (title for title in patent.titles if title.text), key=lambda title: language_rank(title.language, patent)
    )
    patent.title = patent.titles[0].text if patent.titles else ""
    for values in (patent.related, patent.cites, patent.ipc, patent.cpc):
        values[:] = dict.fromkeys(filter(None, values))
    patent.applicants, patent.inventors = _distinct_names(patent.applicants), _distinct_names(patent.inventors)
    return patent


def language_rank(language: str | None, patent: Patent) -> tuple[bool, bool]:
    """Sorts the document's own language first, and then English."""
    return language not in (None, patent.language), language not in (None, "en")


def _distinct_names(names: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in filter(None, names):
        first.setdefault("".join(filter(str.isalnum, name.casefold())), name)
    return list(first.values())
