"""Reads XML in the vocabulary of WIPO ST.36: USPTO applications and grants from 2005 (v4), MAREC and OPS."""

import html
import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from priorlight.errors import InputError
from priorlight.ingest import markup
from priorlight.ingest.bibliography import (
    Filing,
    finished,
    language_code,
    language_rank,
    office_date,
    person,
    set_filings,
)
from priorlight.ingest.classes import office_symbols
from priorlight.ingest.numbers import office_id
from priorlight.ingest.offices.trees import tree, value
from priorlight.patent import Passage, Patent

_BIBLIOGRAPHIES = ("us-bibliographic-data-application", "us-bibliographic-data-grant", "bibliographic-data")
_EARLIER_FILINGS = (
    "priority-claim",
    "us-provisional-application",
    "parent-doc",
    "parent-pct-document",
    "pct-or-regional-filing-data",
)
_OTHER_PUBLICATIONS = ("related-publication", "parent-grant-document", "pct-or-regional-publishing-data")
_SPELLING_RANKS = {"epodoc": 0, "original": 1, "docdb": 2}
_RESIDENCE = re.compile(r" ?\[[A-Z]{2}\]$|,$")  # OPS writes NOKIA CORP [FI].


def parse(xml: str) -> Patent:
    root = tree(xml)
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
    filing = _uspto_filing if root.tag.startswith("us-") else _docdb_filing
    set_filings(patent, filing(data.find("application-reference")), map(filing, data.iter(*_EARLIER_FILINGS)))
    patent.related += [_publication(_parts(other)) for other in data.iter(*_OTHER_PUBLICATIONS)]
    patent.cites = [_publication(_parts(cited)) for cited in data.iter("patcit")]
    patent.ipc = office_symbols(_ipc(data))
    patent.cpc = office_symbols(_cpc(data))
    _read_parties(patent, data)
    read_text(patent, root)
    return finished(patent)


def read_text(patent: Patent, root: Element) -> None:
    """Adds the abstracts, descriptions and claims of every language."""
    parts = root.iterchildren("abstract", "description", "claims", "amended-claims")
    labelled = [(language_code(part.get("lang")) or patent.language, part) for part in parts]
    for language, part in sorted(labelled, key=lambda pair: language_rank(pair[0], patent)):
        if part.tag == "abstract":
            patent.abstract += markup.paragraphs(part, language)
        elif part.tag == "description":
            patent.description += markup.paragraphs(part, language)
        else:
            patent.claims += markup.claims(part, language)


def _parts(reference: Element | None) -> dict[str, str]:
    """The country, doc-number, kind and date of a reference. OPS spreads them over several spellings of it."""
    if reference is None:
        return {}
    spellings = list(reference.iterchildren("document-id")) or [reference]
    spellings.sort(key=lambda spelling: _SPELLING_RANKS.get(spelling.get("document-id-type", ""), 0))
    parts: dict[str, str] = {}
    for spelling in spellings:
        parts |= {part.tag: text for part in spelling if (text := (part.text or "").strip())}
        if "country" not in parts and parts.get("doc-number", "")[:2].isalpha():
            parts["country"] = parts["doc-number"][:2]
    return parts


def _publication(parts: dict[str, str]) -> str:
    return office_id(parts.get("country", ""), parts.get("doc-number", ""), parts.get("kind", ""))


def _uspto_filing(reference: Element | None) -> Filing:
    parts = _parts(reference)
    return Filing(parts.get("country", ""), parts.get("doc-number", ""), office_date(parts.get("date")))


def _docdb_filing(reference: Element | None) -> Filing:
    """The EPO's database gives a PCT application kind W, and an older US one as its serial number and year."""
    filing, kind = _uspto_filing(reference), _parts(reference).get("kind")
    if kind == "W":
        return Filing("WO", filing.country + filing.number, filing.filed)
    if filing.country == "US" and filing.filed and re.fullmatch(rf"\d{{1,6}}{filing.filed:%y}", filing.number):
        # Provisional applications were in series 60 until 2007.
        series = "60" if kind == "P" and filing.filed.year < 2007 else ""
        if len(filing.number) > 6 or kind:
            return Filing("US", series + filing.number[:-2].zfill(6), filing.filed)
    return filing


def _ipc(data: Element) -> Iterator[str]:
    for symbol in data.iter("classification-ipcr"):
        yield _symbol(symbol)
    for symbols in data.iterfind(".//classification-ipc"):
        if symbols.getparent() in (data, data.find("technical-data")):  # Others are those of cited patents.
            yield from (symbol.text or "" for symbol in symbols)


def _cpc(data: Element) -> Iterator[str]:
    for symbols in data.iter("classifications-cpc"):
        yield from map(_symbol, symbols.iter("classification-cpc"))
    yield from map(_symbol, data.iter("patent-classification"))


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
    family, first, middle = (value(party, f".//{part}-name") for part in ("last", "first", "middle"))
    name = value(party, ".//orgname") or value(party, ".//name") or person(family, first, middle)
    return _RESIDENCE.sub("", html.unescape(name))  # MAREC escapes some names twice.
