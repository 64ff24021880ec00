import pytest

from priorlight.ingest import markup
from priorlight.ingest.offices.trees import tree


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ("10<sup>&#x2212;15</sup> m", "10^-15 m"),
        ("5 g/cm<sup>3 </sup>or more", "5 g/cm^3 or more"),
        ("2<sup>n-1</sup>", "2^(n-1)"),
        ("by <sup>13</sup>C NMR", "by ¹³C NMR"),
        ("R<sup>1</sup>, Ca<sup>2+</sup>, 4<sup>th</sup>", "R1, Ca2+, 4th"),
        ("at 20<sup>o</sup>C", "at 20°C"),
        ("cell 10<sub>1</sub>", "cell 10_1"),
        ("<b>ca</b>thode<br/>anode", "cathode anode"),
        ("of:<ul><li>iron</li><li>tin</li></ul>", "of: iron tin"),
        ("&deg; &mgr; &lsqb; &unheard; R&D", "° μ [ &unheard; R&D"),
        ("<math><mfrac><msup><mi>x</mi><mn>2</mn></msup><mn>3</mn></mfrac></math>", "(x^2)/3"),
    ],
)
def test_markup_becomes_readable_text(xml, text):
    assert [passage.text for passage in markup.paragraphs(tree(f"<d><p>{xml}</p></d>"), None)] == [text]


def test_a_table_is_a_passage_of_its_own_with_aligned_columns():
    columns = '<colspec colname="a"/><colspec colname="b"/><colspec colname="c"/>'
    rows = (
        '<row><entry namest="a" nameend="b">Alloy</entry><entry>Mg</entry></row>'
        '<row><entry morerows="1">A</entry><entry>cast</entry><entry>1</entry></row>'
        "<row><entry>rolled</entry><entry>2</entry></row>"
    )
    xml = f"<d><p>See<table><tgroup>{columns}<tbody>{rows}</tbody></tgroup></table>above.</p></d>"
    assert [(passage.kind, passage.text) for passage in markup.paragraphs(tree(xml), None)] == [
        ("text", "See"),
        ("table", "Alloy\t\tMg\nA\tcast\t1\n\trolled\t2"),
        ("text", "above."),
    ]


def test_claims_that_share_one_element_are_parted():
    parts = ["WHAT IS CLAIMED IS:", "1-2. (canceled)", "3. A pump with:", "a casing.", "4. The pump of claim 3."]
    xml = "".join(f"<claim-text>{part}</claim-text>" for part in parts)
    claims = markup.claims(tree(f"<claims><claim>{xml}</claim></claims>"), "en")
    assert [(claim.number, claim.breaks) for claim in claims] == [("1", []), ("3", [16]), ("4", [])]
