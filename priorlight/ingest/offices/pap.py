"""Reads USPTO applications of 2001 to 2004: `patent-application-publication`."""

from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from priorlight.ingest import markup
from priorlight.ingest.bibliography import Filing, finished, office_date, person, set_filings
from priorlight.ingest.classes import office_symbols
from priorlight.ingest.numbers import office_id
from priorlight.ingest.offices.st36 import read_text
from priorlight.ingest.offices.trees import rename, tree, value
from priorlight.patent import Passage, Patent

_INLINE = ("highlight", "bold", "italic", "underline", "overscore", "cross-reference", "dependent-claim-reference")
_AS_ST36 = {
    "subdoc-abstract": "abstract",
    "subdoc-description": "description",
    "subdoc-claims": "claims",
    "paragraph": "p",
    "subscript": "sub",
    "superscript": "sup",
}


def parse(xml: str) -> Patent:
    root = tree(xml)
    _restyle(root)
    own = root.find("subdoc-bibliographic-information/document-id")
    number = office_id("US", value(own, "doc-number"), value(own, "kind-code"))
    patent = Patent(number, published=office_date(value(own, "document-date")), language="en")
    patent.titles = [Passage(markup.line(root.find(".//title-of-invention")), language="en")]
    filing = root.find(".//domestic-filing-data")
    application = Filing("US", value(filing, "application-number"), office_date(value(filing, "filing-date")))
    set_filings(patent, application, _earlier_filings(root))
    patent.related += [office_id("US", value(parent, ".//doc-number")) for parent in root.iter("parent-patent")]
    patent.ipc = office_symbols(symbol.text or "" for symbol in root.iter("ipc"))
    patent.applicants = [_name(party) for party in root.iter("assignee")]
    patent.inventors = [_name(party) for party in root.iter("first-named-inventor", "inventor")]
    read_text(patent, root)
    return finished(patent)


def _restyle(root: Element) -> None:
    # "claim 1" in a dependent claim is wrapped in a claim-text, but starts no new part of the claim.
    for reference in root.iter("dependent-claim-reference"):
        rename(reference, {"claim-text": "claim-ref"})
    # These count the tables and formulae in the file, and are not printed.
    for unit in root.iter("table-cwu", "math-cwu", "chemistry-cwu"):
        for counter in unit.iterchildren("number"):
            counter.text = None
    for number in root.iterfind(".//paragraph/number"):
        if (paragraph := number.getparent()) is not None:
            paragraph.set("num", (number.text or "").strip("[]. "))
            number.text = None
    etree.strip_tags(root, *_INLINE)
    rename(root, _AS_ST36)


def _earlier_filings(root: Element) -> Iterator[Filing]:
    for claim in root.iter("foreign-priority-data"):
        filed = office_date(value(claim, "filing-date"))
        yield Filing(value(claim, "country-code"), value(claim, "priority-application-number"), filed)
    for other in root.iter("parent", "non-provisional-of-provisional", "pct-application"):
        filed = office_date(value(other, ".//document-date"))
        yield Filing(value(other, ".//country-code") or "US", value(other, ".//doc-number"), filed)


def _name(party: Element) -> str:
    family, given, middle = (value(party, f".//{part}-name") for part in ("family", "given", "middle"))
    return value(party, "organization-name") or person(family, given, middle)
