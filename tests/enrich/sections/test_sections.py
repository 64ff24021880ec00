import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.pipeline import enrich
from priorlight.enrich.sections.headings import SECTIONS, find_headings
from priorlight.patent import Passage, Patent

BODY = "As shown in FIG. 2, the shaft 14 passes through the housing 12 and is held by a bearing 16."
UNHEADED = [
    ("technical_field", "The present invention relates to pumps, and more particularly to seals for a pump shaft."),
    ("background", "Conventional pumps are known from U.S. Pat. No. 1,234,567. However, their seals wear quickly."),
    ("background", "There is therefore a need in the art for a seal that lasts longer."),
    (
        "summary",
        "According to a first aspect of the invention, there is provided a pump comprising a shaft and a seal.",
    ),
    ("summary", "According to a second aspect, a method of sealing a pump is provided, comprising fitting the seal."),
    ("drawings", "FIG. 1 is a perspective view of a pump according to an embodiment."),
    ("drawings", "FIG. 2 is a sectional view of the pump of FIG. 1."),
    ("detailed_description", "Referring to FIG. 1, the pump 10 has a housing 12 and an impeller 18 within it."),
    *[("detailed_description", BODY)] * 6,
]
GERMAN = [
    ("technical_field", "Die vorliegende Erfindung betrifft eine Pumpe, insbesondere eine Dichtung für deren Welle."),
    ("background", "Derartige Pumpen sind aus der Druckschrift DE 123 bekannt. Nachteilig ist jedoch der Verschleiß."),
    ("background", "Herkömmliche Dichtungen sind zudem teuer und schwierig zu tauschen."),
    ("summary", "Aufgabe der Erfindung ist es, eine Pumpe zu schaffen, die diese Nachteile vermeidet."),
    ("summary", "Diese Aufgabe wird gemäß der Erfindung durch eine Pumpe mit den Merkmalen des Anspruchs 1 gelöst."),
    ("drawings", "Die Erfindung wird nachfolgend anhand der beigefügten Zeichnungen beschrieben. Es zeigen:"),
    ("drawings", "Fig. 1 zeigt eine schematische Ansicht einer Pumpe;"),
    ("drawings", "Fig. 2 zeigt eine Ansicht der Dichtung."),
    *[("detailed_description", "Die Welle 14 ist in dem Gehäuse 12 gelagert, wie in Fig. 2 dargestellt ist.")] * 6,
]


def sections_of(*lines):
    patent = Patent("x", description=[line if isinstance(line, Passage) else Passage(line) for line in lines])
    enrich([patent], ["sections"])
    return [passage.section for passage in patent.description]


@pytest.mark.parametrize(
    ("line", "section"),
    [
        ("TECHNICAL FIELD", "technical_field"),
        ("1. Field of the Invention", "technical_field"),
        ("(b) Description of the Related Art:", "background"),
        ("[Solution to Problem]", "summary"),
        ("DISCLOSURE OF THE INVENTION", "summary"),
        ("BRIEF DESCRIPTION OF THE SEVERAL VIEWS OF THE DRAWING(S)", "drawings"),
        ("DETAILED DESCRIPTION OF THE DRAWINGS", "detailed_description"),
        ("Example 3: Synthesis of the ligand", "examples"),
        ("Materials and Methods", "methods"),
        ("STATEMENT REGARDING FEDERALLY SPONSORED RESEARCH", "statements"),
        ("CROSS-REFERENCE TO RELATED APPLICATIONS", "statements"),
        ("Non-Patent Literature", "references"),
        ("SEQUENCE LISTING", "sequences"),
        ("Industrial Applicability", "applicability"),
        ("Stand der Technik", "background"),
        ("Ausführliche Beschreibung der Erfindung", "detailed_description"),
        ("État de la technique antérieure", "background"),
        ("BRÈVE DESCRIPTION DES DESSINS", "drawings"),
        ("BACKGROUND OF THE INVENTION Pumps have long been used to move water.", "background"),
        ("Technical Field: Pumps for moving water are the subject here.", "technical_field"),
        ("Summary of the Invention The pump has a seal.", "summary"),
        ("BACKGROUND 1. Field of the Invention The invention relates to pumps.", "technical_field"),
        ("Background subtraction module", None),
        ("Field Programmable Gate Arrays are used for the filter.", None),
        ("Example 2 is a method comprising heating.", None),
        ("Example 4 exhibited a low voltage.", None),
        ("Example 2. The method of example 1, wherein the seal is rubber.", None),
        ("Detailed descriptions of known parts are omitted.", None),
        ("In some embodiments,", None),
    ],
)
def test_a_plain_paragraph_names_its_section(line, section):
    found = find_headings([Passage("Some text."), Passage(line), Passage(BODY)])
    assert (found[1].section if found else None) == section


@pytest.mark.parametrize(
    ("headings", "section"),
    [
        (["BACKGROUND", "DETAILED DESCRIPTION", "Shaft assembly"], "detailed_description"),
        (["BACKGROUND", "DETAILED DESCRIPTION", "Overview"], "detailed_description"),
        (["BACKGROUND", "EXAMPLES", "Example 1", "Background"], "examples"),
        (["BACKGROUND", "EXAMPLES", "Example 1", "Materials and Methods"], "examples"),
        (["BACKGROUND", "EXAMPLES", "Materials and Methods"], "methods"),
        (["BACKGROUND", "BRIEF DESCRIPTION OF THE DRAWINGS", "First Embodiment"], "detailed_description"),
    ],
)
def test_a_sub_heading_inherits_unless_its_section_is_due(headings, section):
    lines = [line for heading in headings for line in (Passage(heading, kind="heading"), BODY)]
    assert sections_of(*lines)[-2:] == [section, section]


def test_numbered_embodiments_stay_in_the_summary_when_the_body_is_still_to_come():
    assert sections_of("SUMMARY", "Embodiment 1", UNHEADED[3][1], "DETAILED DESCRIPTION", BODY)[:3] == ["summary"] * 3


@pytest.mark.parametrize("paragraphs", [UNHEADED, GERMAN], ids=["English", "German"])
def test_a_description_without_headings_gets_its_sections(paragraphs):
    assert sections_of(*(text for _, text in paragraphs)) == [section for section, _ in paragraphs]


def test_a_missing_heading_is_supplied():
    found = sections_of("BRIEF DESCRIPTION OF THE DRAWINGS", *(text for _, text in UNHEADED[5:]))
    assert found[1:] == [section for section, _ in UNHEADED[5:]]


LINES = st.one_of(st.text(max_size=30), st.sampled_from(["", "SUMMARY", "Example 1", "FIELD The pump.", BODY]))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.builds(Passage, LINES, kind=st.sampled_from(["text", "heading", "table"])), max_size=6))
def test_every_passage_gets_a_section(passages):
    assert set(sections_of(*passages)) <= set(SECTIONS)
