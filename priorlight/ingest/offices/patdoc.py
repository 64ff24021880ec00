"""Reads USPTO grants of 2001 to 2004: PATDOC, first in SGML and then in XML. The B numbers are those of WIPO ST.32."""

import re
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

_TAG = re.compile(r"</?([A-Za-z][\w-]*)[^<>]*>|<(?![!?])")
_INLINE = ("hil", "bold", "italic", "uline", "oline", "scaps", "fgref", "clref", "ptext", "stext")
_AS_ST36 = {
    "sdoab": "abstract",
    "sdode": "description",
    "sdocl": "claims",
    "clm": "claim",
    "clmstep": "claim-text",
    "para": "p",
    "h": "heading",
    "sb": "sub",
    "sp": "sup",
}


def parse(sgml: str) -> Patent:
    root = tree(_as_xml(sgml))
    etree.strip_tags(root, *_INLINE)
    rename(root, _AS_ST36)
    number = office_id("US", value(root, "sdobi//b110"), value(root, "sdobi//b130"))
    patent = Patent(number, published=office_date(value(root, "sdobi//b140")), language="en")
    patent.titles = [Passage(markup.line(root.find("sdobi//b540")), language="en")]
    own = Filing("US", value(root, "sdobi//b210"), office_date(value(root, "sdobi//b220/date")))
    set_filings(patent, own, _earlier_filings(root))
    patent.related += [_publication(other) for other in root.iter("ppub", "b871", "b650")]
    patent.cites = [_publication(cited) for cited in root.iter("pcit")]
    patent.ipc = office_symbols(value(symbol, ".") for symbol in root.iter("b511", "b512"))
    patent.applicants = [_name(party) for party in root.iter("b731")]
    patent.inventors = [_name(party) for party in root.iter("b721")]
    read_text(patent, root)
    return finished(patent)


def _as_xml(sgml: str) -> str:
    """SGML ignores the case of tags, gives empty elements no end tag, and allows a bare `<` in text."""
    sgml = sgml.replace("<PDAT>", "").replace("</PDAT>", "")
    ended = {name.lower() for name in set(re.findall(r"</([\w-]+)", sgml))}

    def rewritten(found: re.Match[str]) -> str:
        if not found[1]:
            return "&lt;"
        tag, name = found[0].lower(), found[1].lower()
        return tag if name in ended or name == "patdoc" or tag.endswith("/>") else f"{tag[:-1]}/>"

    return _TAG.sub(rewritten, sgml)


def _earlier_filings(root: Element) -> Iterator[Filing]:
    for claim in root.iter("b300"):
        yield Filing(value(claim, "b330"), value(claim, "b310"), office_date(value(claim, "b320")))
    for other in root.iter("pdoc", "b680us", "b861"):
        yield Filing(value(other, "doc/ctry") or "US", value(other, "doc/dnum"), office_date(value(other, "doc/date")))


def _publication(reference: Element) -> str:
    country = value(reference, "doc/ctry") or "US"
    return office_id(country, value(reference, "doc/dnum"), value(reference, "doc/kind"))


def _name(party: Element) -> str:
    return value(party, ".//onm") or person(value(party, ".//snm"), value(party, ".//fnm"))
