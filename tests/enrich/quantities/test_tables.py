import pytest

from priorlight.enrich.quantities import find_quantities


def cells(table):
    text = table.replace("|", "\t")
    return [(text[found.start : found.end], found.low, found.high, found.of) for found in find_quantities(text)]


@pytest.mark.parametrize(
    ("table", "wanted"),
    [
        pytest.param(
            "TABLE 1\nSample|Thickness (nm)|Grade|Time, min\nEx. 1|20|3|<2",
            [("20", 2e-8, 2e-8, "Thickness"), ("<2", None, 120, "Time")],
            id="unit in the column's heading",
        ),
        pytest.param(
            "|Melting|\nNo.|point|pH\n|° C.\n1|120-125|6.5",
            [("120-125", 393.15, 398.15, "Melting point"), ("6.5", 6.5, 6.5, "pH")],
            id="heading over several rows",
        ),
        pytest.param(
            "Chemical composition (mass %)\nSteel|C|V|Mn\nA|0.12|—|1.5",
            [("0.12", 0.12, 0.12, "C"), ("1.5", 1.5, 1.5, "Mn")],
            id="elements under a caption",
        ),
        pytest.param(
            "|Composition (wt %)\nAlloy|Si|Mg\n1|7.0|0.3",
            [("7.0", 7, 7, "Si"), ("0.3", 0.3, 0.3, "Mg")],
            id="elements under a spanning heading",
        ),
        pytest.param(
            "Ingredient|wt %\nCitric acid|0.5\nWater|to 100%",
            [("0.5", 0.5, 0.5, "Citric acid"), ("100%", 100, 100, "Water")],
            id="amounts of each row's ingredient",
        ),
        pytest.param(
            "|A|B\nStrength (MPa)|5|6 ± 1\nWidth|mm|2 (0.1)",
            [("5", 5e6, 5e6, "Strength"), ("6 ± 1", 5e6, 7e6, "Strength"), ("2", 0.002, 0.002, "Width")],
            id="unit in the row's heading",
        ),
        pytest.param(
            "Run|Gap (mm)\nA|2 µm\nRun|Mass (g)\nB|4",
            [("2 µm", 2e-6, 2e-6, "Gap"), ("4", 0.004, 0.004, "Mass")],
            id="a cell's own unit, and new headings",
        ),
        pytest.param("Part|Name\n12|m\n14|10|20 m", [("20 m", 20, 20, None)], id="no phrase crosses cells"),
    ],
)
def test_cells_take_their_unit_and_subject_from_headings(table, wanted):
    assert cells(table) == wanted


def test_cells_take_the_basis_of_their_heading():
    assert [found.basis for found in find_quantities("No.\tSi (at %)\tResin (phr)\n1\t5\t10")] == ["atom", "mass"]
