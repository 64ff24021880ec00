import pytest

from priorlight.enrich.quantities import find_quantities, of_keys


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("in weight percent, 0.5-0.9% Mn, 0.2-0.3% Mg", ["Mn", "Mg"]),
        ("0.5% Mn 0.2% Mg 0.1% In", ["Mn", "Mg", "In"]),
        ("Mn 0.5% Mg 0.2%", ["Mn", "Mg"]),
        ("C: 0.1-0.3% Si: 0.2% or less, sol. Al: 0.01%", ["C", "Si", "Al"]),
        ("0.1% N, 0.5% S and 2% W", ["N", "S", "W"]),
        ("glucose 2%, sodium citrate 1%", ["glucose", "sodium citrate"]),
        ("1 to 5 wt%, preferably 2 wt% of polyvinyl alcohol", ["polyvinyl alcohol"] * 2),
        ("The Mg content is 1 to 2%, and the amount of silicon is 7%", ["Mg", "silicon"]),
        ("magnesium (Mg) in an amount of 1% and Zn is present at 2%", ["magnesium", "Zn"]),
        ("Sodium hydride (5 g, 208 mmol) in THF (20 mL)", ["Sodium hydride", "Sodium hydride", "THF"]),
        ("(Bromomethyl)benzene (69 mL)", ["(Bromomethyl)benzene"]),
        ("In one embodiment, the concentration is 3%", [None]),
        ("2 mM L-glutamine was added", ["L-glutamine"]),
        ("The film thickness is 5 nm and its width is 2 mm", ["film thickness", "width"]),
        ("a thickness of the layer 12 at 25 °C is 5 nm, more preferably 3 nm", [None, "thickness", "thickness"]),
        ("10 nm thick and 5 mm in diameter", ["thick", "diameter"]),
        ("a melting point of 120 °C", ["melting point"]),
        ("90% sequence identity at 50% relative humidity", ["sequence identity", "relative humidity"]),
        ("The thickness varies. It is moved 5 mm", [None]),
        ("a molecular weight of 5,000", ["molecular weight"]),
    ],
)
def test_says_what_each_value_is_of(text, subjects):
    assert [found.of for found in find_quantities(text)] == subjects


@pytest.mark.parametrize(
    ("sought", "written", "found"),
    [
        ("Mg", "magnesium", True),
        ("magnesium", "Mg", True),
        ("mg", "Mg", True),
        ("aluminum", "Aluminium", True),
        ("carbon", "Kohlenstoff", True),
        ("thickness", "film thickness", True),
        ("thickness", "thick", True),
        ("particle size", "average particle sizes", True),
        ("glass transition temperature", "Tg", True),
        ("SiO₂", "silica", True),
        ("Mg", "Mn", False),
        ("cobalt", "CO", False),
        ("film thickness", "wall thickness", False),
    ],
)
def test_a_phrase_finds_the_subjects_that_have_all_its_keys(sought, written, found):
    assert of_keys(sought)
    assert (of_keys(sought) <= of_keys(written)) is found
