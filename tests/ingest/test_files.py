import gzip
import io
import json
import tarfile
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import priorlight
from priorlight.errors import InputError
from priorlight.ingest import limits
from priorlight.ingest.files import Progress, read, split_files
from priorlight.patent import Patent, Rejection

FILES = Path(__file__).parent / "files"
XML = (Path(priorlight.__file__).parent / "samples/grants.xml").read_bytes()
CSV = (FILES / "list.csv").read_text()
RECORD = {"id": "a", "title": "Pump"}


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def tarred(name, content):
    buffer, entry = io.BytesIO(), tarfile.TarInfo(name)
    entry.size = len(content)
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def docx():
    def paragraph(text, raised=""):
        script = f'<r><rPr><vertAlign val="superscript"/></rPr><t>{raised}</t></r>' if raised else ""
        return f"<p><r><t>{text}</t></r>{script}</p>"

    table = f"<tbl><tr><tc>{paragraph('Mg')}</tc><tc>{paragraph('2')}</tc></tr></tbl>"
    body = paragraph("Gel") + paragraph("It holds 5 cm", "3") + table
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xml = f'<document xmlns="{namespace}" xmlns:w="{namespace}"><body>{body}</body></document>'
    return zipped({"word/document.xml": xml.replace(" val=", " w:val=")})


def pdf(*lines):
    text = "BT /F 12 Tf 14 TL 50 700 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources{font}>>",
        f"<</Length {len(text)}>>stream\n{text}\nendstream",
    ]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def xlsx():
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in (["Results"], [], ["Number", "Title", "Filing date"], [1234, "Pump", date(2020, 2, 1)]):
        book.active.append(row)
    book.save(buffer)
    return buffer.getvalue()


@pytest.fixture
def load(tmp_path):
    def load(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read(tmp_path / name, **options))

    return load


def test_a_broken_document_is_rejected_with_its_place_and_the_rest_go_in(load):
    sequence = b"<?xml version='1.0'?><sequence-cwu><s400>acgt</s400></sequence-cwu>"
    first, broken, last = load("week.xml", XML.strip() + sequence + XML[:2000] + XML)
    assert first == last
    assert first.id == "US99000018B2"
    assert broken.source.endswith("week.xml, document 2")
    assert "cut short" in broken.reason


def test_a_document_whose_start_is_damaged_is_not_lost_unseen(load):
    assert [type(item) for item in load("week.xml", XML + XML[900:])] == [Patent, Rejection]


def test_a_document_has_the_same_bytes_in_any_file(tmp_path):
    inner = zipped({"a.xml": XML.replace(b"\n", b"\r\n"), "US99000018-20240312-D00001.TIF": b"II*\0"})
    (tmp_path / "a.tgz").write_bytes(gzip.compress(tarred("a.zip", inner)))
    (tmp_path / "b.xml").write_bytes(XML * 40)
    progress = Progress()
    documents = list(split_files([(file, file.name) for file in sorted(tmp_path.iterdir())], None, progress))
    assert (len(documents), len({raw.content for raw in documents})) == (41, 1)
    assert progress.done == progress.total > 0


def test_external_entities_are_not_read(load, tmp_path):
    (tmp_path / "other").write_text("confidential")
    entity = f'[<!ENTITY x SYSTEM "{(tmp_path / "other").as_uri()}">]'.encode()
    [patent] = load("a.xml", XML.replace(b"[ ]", entity).replace(b"Superconducting cable", b"&x;"))
    assert patent.title.startswith("&x;")


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.xml", "", "empty"),
        ("a.xml", "<html><p>Not found</p></html>", "Not found"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a format"),
        ("a.zip", zipped({}), "no documents"),
        ("a.zip", zipped({"a.xml": XML})[:200], "damaged"),
        ("a.pdf", pdf(), "OCR"),
        ("a.docx", "text", "damaged"),
        ("a.jsonl", '{"title": "Pump"}', '"id"'),
        ("a.jsonl", '{"id": "a", "content": "Pump"}', "no text"),
        ("a.jsonl", '{"id": "a", "claims": [[]]}', '"claims"'),
        ("a.csv", "foo,bar\n1,2", "column map"),
        ("a.csv", "id,title\na,Pump, large", "more cells"),
        ("a.csv", 'id,title\na,"Pump\nb,Valve', "quotation mark"),
        ("a.csv", "id,title,published\na,Pump,01/02/2024", "day first"),
        ("a.csv", "id,title,published\na,Pump,March 2024", "whole date"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_nothing_is_dropped_silently(load, name, content, reason):
    [rejection] = load(name, content)
    assert reason in rejection.reason


def test_limits_are_refused_by_name(load, monkeypatch):
    nested = XML
    for _ in range(limits.NESTING + 1):
        nested = gzip.compress(nested)
    assert "nested deeper" in load("a.gz", nested)[0].reason
    monkeypatch.setattr(limits, "FREE_EXPANSION_BYTES", 1000)
    assert "unpacks to more" in load("a.jsonl.gz", gzip.compress(b" " * 2_000_000))[0].reason
    monkeypatch.setattr(limits, "DOCUMENT_SIZE", 10_000)
    large, small = load("a.xml", XML.replace(b"<claims>", b" " * 200_000 + b"<claims>") + XML)
    assert (large.reason, small.id) == (limits.TOO_LARGE, "US99000018B2")


@pytest.mark.parametrize(
    "content",
    [json.dumps(RECORD), json.dumps(RECORD, indent=2), json.dumps([RECORD]), json.dumps({"patents": [RECORD]})],
)
def test_json_is_read_however_it_is_laid_out(load, content):
    assert load("a.json", content) == [Patent("a", "Pump")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheet_is_read_however_it_was_saved(load, encoding):
    patent, _ = load("a.csv", f"My search\n\n{CSV}".replace("\n", "\r\n").encode(encoding))
    assert (patent.id, patent.ipc) == ("US20990000031A1", ["C23C16/40", "B23B27/14"])
    assert (patent.abstract[0].text, patent.applicants) == ("Heated to 20 °C, then cooled.", ["Müller, Inc."])
    assert [claim.text for claim in patent.claims] == ["1. A tool.", "2. The tool of claim 1."]


def test_a_column_map_names_headings_and_the_order_of_dates(load):
    content = "Ref;Subject;Date\na;Pump;01/02/2024"
    columns = {"id": "Ref", "title": "Subject", "dates": "dmy"}
    assert load("a.csv", content, columns=columns) == [Patent("a", "Pump", date(2024, 2, 1))]
    with pytest.raises(InputError, match="titel"):
        load("a.csv", content, columns={"titel": "Subject"})


def test_xlsx_cells_keep_their_numbers_and_dates(load):
    assert load("a.xlsx", xlsx()) == [Patent("1234", "Pump", filed=date(2020, 2, 1))]


def test_a_text_file_has_a_title_an_abstract_and_claims():
    [patent] = read(FILES / "report-7.txt")
    assert (patent.id, patent.title, len(patent.abstract), len(patent.claims)) == ("report-7", "Self-healing gel", 1, 2)
    assert patent.description[0].text.endswith("and sets in 40 s at 37 °C.")


def test_docx_keeps_exponents_and_tables(load):
    assert [passage.text for passage in load("a.docx", docx())[0].passages()] == ["Gel", "It holds 5 cm^3", "Mg\t2"]


def test_wrapped_lines_of_a_pdf_are_joined(load):
    [patent] = load("a.pdf", pdf("Gel", "The gel is made from alginate and", "sets quickly."))
    assert [passage.text for passage in patent.passages()] == ["Gel", "The gel is made from alginate and sets quickly."]


def test_two_texts_of_one_name_do_not_replace_each_other(load):
    assert "Rename" in load("a.zip", zipped({"a/notes.txt": "Pump", "b/notes.txt": "Valve"}))[1].reason


SEEDS = {file.name: file.read_bytes() for file in sorted(FILES.iterdir())} | {
    "v4.xml": XML,
    "a.jsonl": b'{"id": "a", "claims": [{"text": "1. A b", "breaks": [2]}], "filed": "5 May 2020", "cites": ["US1"]}',
    "a.json": json.dumps([RECORD, RECORD], indent=1).encode(),
    "a.zip": zipped({"a.csv": CSV}),
    "a.tgz": gzip.compress(tarred("a.csv", CSV.encode()), mtime=0),
    "a.tar": tarred("a.csv", CSV.encode())[:1024],
    "a.docx": docx(),
    "a.pdf": pdf("Gel"),
}
SPLINTERS = [b"<", b"&", b'"', b"\n", b"\t", b"[", b"{", b"\\ud800", b"9" * 30, b"<sup>", b"</p>", b"<x:y/>", b"\xff"]
EDITS = st.tuples(st.integers(0, 9999), st.integers(0, 30), st.sampled_from(SPLINTERS) | st.binary(max_size=3))


@pytest.mark.parametrize("name", SEEDS)
@settings(derandomize=True, max_examples=60, deadline=None)
@given(edits=st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_file_gives_patents_or_rejections_and_never_nothing(tmp_path_factory, name, edits):
    content = bytearray(SEEDS[name])
    for place, length, splinter in edits:
        start = place % (len(content) + 1)
        content[start : start + length] = splinter
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(content)
    assert list(read(path))


def test_epo_full_text_that_a_spreadsheet_changed_is_rejected_not_misread(tmp_path):
    (file := tmp_path / "rows.txt").write_text("Exported rows\nEP\t9900001\tA1\t44931\ten\tTITLE\tA sieve\n")
    assert [type(item) for item in read(file)] == [Rejection, Rejection]


def test_two_disclosures_of_one_name_in_one_job_do_not_replace_each_other(tmp_path):
    files = [(tmp_path / folder, f"{folder}/report.txt") for folder in "ab"]
    for file, name in files:
        file.write_text(f"A sieve\n\nThis is {name}.")
    assert "Rename one" in list(split_files(files, None, Progress()))[1].reason
