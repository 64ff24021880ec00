"""One invented patent, written in each office format."""

from datetime import date
from pathlib import Path

import pytest

from priorlight.ingest.files import read

FILES = Path(__file__).parent / "files"
IDS = {
    "grant.sgm": ("US99000021B1", "US97/000021"),
    "application.xml": ("US20990000021A1", "US97/000021"),
    "greenbook.txt": ("US99000022A", "US97/000021"),
    "ep.xml": ("EP9900021B1", "EP/99000021"),
    "marec.xml": ("WO2099000021A1", "PCT/GB1998/000021"),
    "ops.xml": ("EP9900021A1", "EP/99000021"),
}


@pytest.mark.parametrize("name", [*IDS, "ep-fulltext.txt"])
def test_every_format_gives_the_same_text(name):
    [patent] = read(FILES / name)
    assert (patent.title, patent.abstract[0].text, patent.published) == ("Coated tool", "A tool.", date(2001, 11, 6))
    assert [(passage.kind, passage.text) for passage in patent.description] == [
        ("heading", "EXAMPLE"),
        ("text", "Grow 5 μm of Al2O3 at 10^-3 Pa."),
    ]
    claim = patent.claims[0]
    assert (claim.number, claim.text, claim.breaks) == ("1", "1. A tool comprising: a coating.", [22])


@pytest.mark.parametrize("name", IDS)
def test_every_format_gives_the_same_bibliography(name):
    [patent] = read(FILES / name)
    assert (patent.id, patent.application) == IDS[name]
    assert (patent.filed, patent.priority, patent.related) == (date(1998, 8, 25), date(1997, 7, 25), ["EP/99000020"])
    assert (patent.ipc, patent.applicants, patent.inventors) == (["C23C16/40"], ["Marrow & Vane"], ["Example, Alpha"])


@pytest.mark.parametrize(
    ("name", "cited"), [("grant.sgm", "US99000003"), ("greenbook.txt", "US99000003"), ("ep.xml", "US99000003A")]
)
def test_citations_are_canonical_ids(name, cited):
    assert next(read(FILES / name)).cites == [cited]


def test_every_language_is_kept_and_the_documents_own_is_first():
    [patent] = read(FILES / "ep.xml")
    assert [(title.language, title.text) for title in patent.titles] == [("en", "Coated tool"), ("de", "Werkzeug")]
    assert [(claim.language, claim.number) for claim in patent.claims] == [("en", "1"), ("de", "1")]


@pytest.mark.parametrize("name", ["application.xml", "ep.xml"])
def test_paragraph_numbers_are_kept(name):
    assert next(read(FILES / name)).description[1].number == "0001"
