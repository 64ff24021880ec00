"""Reads XML in the vocabulary of WIPO ST.36: USPTO applications and grants from 2005 (v4), and MAREC or CLEF-IP."""

from collections.abc import Iterator

from lxml.etree import _Element as Element

from priorlight.errors import InputError
from priorlight.ingest import markup
from priorlight.ingest.bibliography import Filing, finished, language_code, office_date, set_filings
from priorlight.ingest.classes import office_symbol
from priorlight.ingest.numbers import office_id
from priorlight.patent import Passage, Patent

_BIBLIOGRAPHIES = ("us-bibliographic-data-application", "us-bibliographic-data-grant", "bibliographic-data")
_EARLIER_FILINGS = ("priority-claim", "us-provisional-application", "parent-doc", "pct-or-regional-filing-data")
_OTHER_PUBLICATIONS = ("related-publication", "pct-or-regional-publishing-data")


def parse(root: Element) -> Patent:
    data = next(root.iterchildren(*_BIBLIOGRAPHIES), None)
    if data is None:
        raise InputError("The document has no bibliographic data.")
    published = _parts(data.find("publication-reference"))
    language = language_code(root.get("lang"))
    patent = Patent(_publication(published), published=office_date(published.get("date")), language=language)
    patent.titles = [
        Passage(markup.line(title), language=language_code(title.get("lang")) or language)
        for title in data.iter("invention-title")
    ]
    set_filings(patent, _filing(data.find("application-reference")), map(_filing, data.iter(*_EARLIER_FILINGS)))
    patent.related += [_publication(_parts(other)) for other in data.iter(*_OTHER_PUBLICATIONS)]
    patent.cites = [_publication(_parts(cited)) for cited in data.iter("patcit")]
    patent.ipc = [symbol for text in _ipc(data) if (symbol := office_symbol(text))]
    patent.cpc = [symbol for text in _cpc(data) if (symbol := office_symbol(text))]
    _read_parties(patent, data)
    read_text(patent, root)
    return finished(patent)


def read_text(patent: Patent, root: Element) -> None:
    """Adds the abstracts, descriptions and claims of every language."""
    for part in root.iterchildren("abstract", "description", "claims"):
        language = language_code(part.get("lang")) or patent.language
        if part.tag == "claims":
            patent.claims += markup.claims(list(part.iter("claim")) or [part], language)
        else:
            passages = patent.abstract if part.tag == "abstract" else patent.description
            passages += markup.paragraphs(part, language)


def _parts(reference: Element | None) -> dict[str, str]:
    """The country, doc-number, kind and date of a reference."""
    if reference is None:
        return {}
    inner = next(reference.iterchildren("document-id"), reference)
    return {part.tag: (part.text or "").strip() for part in inner}


def _publication(parts: dict[str, str]) -> str:
    number = parts.get("doc-number")
    return office_id(parts.get("country", ""), number, parts.get("kind", "")) if number else ""


def _filing(reference: Element | None) -> Filing:
    parts = _parts(reference)
    return Filing(parts.get("country", ""), parts.get("doc-number", ""), office_date(parts.get("date")))


def _ipc(data: Element) -> Iterator[str]:
    for symbol in data.iter("classification-ipcr"):
        yield _symbol(symbol)
    for symbols in data.iterchildren("classification-ipc"):
        yield from (symbol.text or "" for symbol in symbols.iter("main-classification", "further-classification"))


def _cpc(data: Element) -> Iterator[str]:
    for symbols in data.iter("classifications-cpc"):
        yield from map(_symbol, symbols.iter("classification-cpc"))


def _symbol(element: Element) -> str:
    parts = {part.tag: part.text or "" for part in element}
    if "section" not in parts:
        return parts.get("text") or element.text or ""
    group = f"{parts['main-group']}/{parts.get('subgroup', '00')}" if "main-group" in parts else ""
    return parts["section"] + parts.get("class", "") + parts.get("subclass", "") + group


def _read_parties(patent: Patent, data: Element) -> None:
    for party in data.iter("applicant", "us-applicant", "assignee", "inventor"):
        # Until 2012 US law made the inventors the applicants.
        invented = party.tag == "inventor" or party.get("app-type") == "applicant-inventor"
        (patent.inventors if invented else patent.applicants).append(_name(party))


def _name(party: Element) -> str:
    parts = {part.tag: markup.line(part) for part in party.iter("orgname", "name", "last-name", "first-name")}
    person = ", ".join(filter(None, (parts.get("last-name"), parts.get("first-name"))))
    return parts.get("orgname") or parts.get("name") or person
