"""Reads the EPO's `ep-patent-document`, and the tab-separated full text that is made from it."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from lxml.etree import _Element as Element

from priorlight.errors import InputError
from priorlight.ingest import limits, markup
from priorlight.ingest.bibliography import Filing, finished, language_code, office_date, set_filings
from priorlight.ingest.classes import office_symbols
from priorlight.ingest.numbers import canonical_id, office_id
from priorlight.ingest.offices.st36 import read_text
from priorlight.ingest.offices.trees import tree, value
from priorlight.ingest.raw import RawDocument, lines_of, text_document
from priorlight.patent import Passage, Patent, Rejection

TSV_SIGN = re.compile(r'^"?EP"?\t.*\t"?(?:TITLE|ABSTR|DESCR|CLAIM)"?\t', re.MULTILINE)
"""Looser than a row, so that a file which a spreadsheet has changed is rejected, not taken for plain text."""
_TSV_ROW = re.compile(r"(EP)\t(\d+)\t(\w\d?)\t(\d{4}-\d\d-\d\d)\t([a-z]{2})\t([A-Z]{5})\t(.*)")
_TSV_PARTS = {"ABSTR": "abstract", "DESCR": "description", "CLAIM": "claims", "AMEND": "claims"}


def parse(xml: str) -> Patent:
    """The B numbers are those of WIPO ST.32."""
    root = tree(xml)
    number = office_id(root.get("country", "EP"), root.get("doc-number", ""), root.get("kind", ""))
    patent = Patent(number, published=office_date(root.get("date-publ")), language=language_code(root.get("lang")))
    patent.titles = [
        Passage(markup.line(title), language=language_code(language.text))
        for language, title in zip(root.iter("B541"), root.iter("B542"), strict=False)
    ]
    own = Filing("EP", value(root, ".//B210"), office_date(value(root, ".//B220/date")))
    set_filings(patent, own, _earlier_filings(root))
    patent.related += [canonical_id(value(other, ".//pnum")) for other in root.iter("B871")]
    patent.related += [office_id("EP", value(parent, ".//pnum")) for parent in root.iter("pdoc")]
    patent.cites = [canonical_id(value(cited, "text")) for cited in root.iter("B561")]
    patent.cites += [canonical_id(cited.get("dnum", "")) for cited in root.iter("patcit")]
    ipc = root.iter("classification-ipcr", "B511", "B512", "B513", "B514")
    patent.ipc = office_symbols(value(symbol, ".") for symbol in ipc)
    patent.cpc = office_symbols(value(symbol, ".") for symbol in root.iter("classification-cpc"))
    patent.applicants = [value(party, "snm") for party in root.iter("B711", "B731")]
    patent.inventors = [re.split(r",? c/o ", value(party, "snm"))[0] for party in root.iter("B721")]
    read_text(patent, root)
    return finished(patent)


def split_tsv(chunks: Iterable[str], source: str) -> Iterator[RawDocument | Rejection]:
    """The rows of one publication follow each other."""
    numbered = ((number, line) for number, line in enumerate(lines_of(chunks), 1) if line.strip())
    for _, group in groupby(numbered, lambda row: row[1].split("\t", 3)[:3]):
        rows: dict[int, str] = {}
        size = 0
        for number, line in group:
            if size <= limits.DOCUMENT_SIZE:
                rows[number] = line
                size += len(line)
        yield text_document(f"{source}, line {min(rows)}", "ep-tsv", "".join(rows.values()))


def parse_tsv(text: str) -> Patent:
    patent, parts = Patent(""), []
    for line in text.rstrip("\n").split("\n"):
        if not (row := _TSV_ROW.fullmatch(line)):
            raise InputError("A row lacks one of: EP, number, kind, date (as 2023-01-05), language, part and text.")
        country, number, kind, day, language, part, content = row.groups()
        patent.id, patent.published = office_id(country, number, kind), office_date(day)
        if part == "TITLE":
            patent.titles.append(Passage(markup.line(tree(f"<title>{content}</title>")), language=language))
        elif tag := _TSV_PARTS.get(part):
            parts.append(f'<{tag} lang="{language}">{content}</{tag}>')
            patent.language = language if part == "DESCR" else patent.language
    read_text(patent, tree(f"<text>{''.join(parts)}</text>"))
    return finished(patent)


def _earlier_filings(root: Element) -> Iterator[Filing]:
    for number, day, country in zip(root.iter("B310"), root.iter("B320"), root.iter("B330"), strict=False):
        yield Filing(value(country, "."), value(number, "."), office_date(value(day, ".")))
    for filing in root.iter("B861", "pdoc"):
        office = "WO" if filing.tag == "B861" else "EP"
        yield Filing(office, value(filing, ".//anum"), office_date(value(filing, "date")))
