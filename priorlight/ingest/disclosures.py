"""Reads text, DOCX and PDF files. Each is one document, named after its file."""

import io
import threading
from pathlib import PurePosixPath

from lxml import etree
from lxml.etree import _Element as Element
lazy import mammoth
lazy import pypdfium2

from priorlight.errors import InputError
from priorlight.ingest import markup, prose
from priorlight.ingest.archives import library_faults, refuse_zip_bomb
from priorlight.ingest.numbers import canonical_id
from priorlight.ingest.offices.trees import rename, tree
from priorlight.ingest.raw import RawDocument
from priorlight.patent import Passage, Patent

_HTML_AS_OFFICE_MARKUP = {
    **{f"h{level}": "heading" for level in range(1, 7)},
    "strong": "b",
    "em": "i",
    "s": "o",
    "a": "ref",
    "li": "p",
    "tr": "row",
    "td": "entry",
    "th": "entry",
}
_PDFIUM = threading.Lock()
"""PDFium must not be called from two threads at once."""
_PAGES_PER_TEXT_PAGE = 4
"""A PDF with less text than this is a scan with a cover sheet, not a text with drawings."""


def name_of(path: PurePosixPath) -> str:
    return canonical_id(" ".join(path.stem.encode(errors="replace").decode().split())) or path.name


def parse(raw: RawDocument) -> Patent:
    """`raw.content` is the document's name, a line feed, and the file."""
    name, _, body = raw.content.partition(b"\n")
    if raw.format == "docx":
        return prose.structured(name.decode(), _docx_passages(body))
    text = _pdf_text(body) if raw.format == "pdf" else body.decode()
    return prose.structured(name.decode(), [Passage(paragraph) for paragraph in prose.paragraphs(text)])


def _docx_passages(content: bytes) -> list[Passage]:
    refuse_zip_bomb(content)
    with library_faults("DOCX"):
        html = mammoth.convert_to_html(
            io.BytesIO(content), convert_image=lambda _: [], include_embedded_style_map=False
        )
    root = tree(f"<description>{html.value}</description>")
    rename(root, _HTML_AS_OFFICE_MARKUP)
    for table in list(root.iter("table")):
        _as_cals(table)
    return markup.paragraphs(root, None)


def _as_cals(table: Element) -> None:
    rows = [*table.iterfind("row"), *table.iterfind("*/row")]
    table.clear()
    etree.SubElement(etree.SubElement(table, "tgroup"), "tbody").extend(rows)


def _pdf_text(content: bytes) -> str:
    with _PDFIUM, library_faults("PDF"), pypdfium2.PdfDocument(content) as pdf:
        pages = [page.get_textpage().get_text_range().strip() for page in pdf]
    if sum(map(bool, pages)) * _PAGES_PER_TEXT_PAGE < len(pages):
        raise InputError("Most pages of this PDF are pictures without text. Run OCR on it first.")
    # PDFium puts U+FFFE where a word was hyphenated at the end of a line.
    return "\n".join(pages).replace("\ufffe", "")
