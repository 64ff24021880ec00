"""Each row stands for a kind of wording."""

import pytest

from priorlight.enrich.quantities import find_quantities, parse

PER_M3 = "1 / meter ** 3"


def values(text, language=None):
    return [(found.low, found.high, found.unit) for found in find_quantities(text, language)]


@pytest.mark.parametrize(
    ("text", "low", "high", "unit"),
    [
        # Intervals
        ("cooled to 150K–200K", 150, 200, "kelvin"),
        ("between 150 and 200 K", 150, 200, "kelvin"),
        ("from about 150 K up to about 200 K", 150, 200, "kelvin"),
        ("from 80 °C down to 20 °C", 293.15, 353.15, "kelvin"),
        ("500 nm to 2 µm", 5e-7, 2e-6, "meter"),
        ("500 nm to 2 μm", 5e-7, 2e-6, "meter"),
        ("500 nm to 2 um", 5e-7, 2e-6, "meter"),
        ("The clip withstands 8 N.", 8, 8, "newton"),
        ("The motor draws 5 A.", 5, 5, "ampere"),
        ("10-15 mm", 0.01, 0.015, "meter"),
        ("1 cm-3 cm", 0.01, 0.03, "meter"),
        ("a power of 10˜100 W", 10, 100, "watt"),
        ("a 5- to 10-minute wait", 300, 600, "second"),
        ("10 nm or more and 50 nm or less", 1e-8, 5e-8, "meter"),
        ("greater than 10 nm but less than 50 nm", 1e-8, 5e-8, "meter"),
        ("10 nm ≤ d ≤ 50 nm", 1e-8, 5e-8, "meter"),
        ("50 nm > d > 10 nm", 1e-8, 5e-8, "meter"),
        ("(2.5 ± 0.1)×10^3 Pa", 2400, 2600, "pascal"),
        ("50 mm ± 10%", 0.045, 0.055, "meter"),
        ("1 m +/- 5 mm", 0.995, 1.005, "meter"),
        ("37±2° C.", 308.15, 312.15, "kelvin"),
        # Open ends
        ("at least 5 wt %", 5, None, "percent"),
        ("5% by weight or more", 5, None, "percent"),
        ("not less than 5 mass%", 5, None, "percent"),
        ("not more than 3 bar", None, 300_000, "pascal"),
        ("3 bar or less", None, 300_000, "pascal"),
        ("does not exceed 3 bar", None, 300_000, "pascal"),
        ("180° C. or higher", 453.15, None, "kelvin"),
        ("two or more hours", 7200, None, "second"),
        ("added over 30 min", 1800, 1800, "second"),
        ("held for over 30 min", 1800, None, "second"),
        ("over 2 years of age", 63_115_200, None, "second"),
        # Signs
        ("−40 to −10 °C", 233.15, 263.15, "kelvin"),
        ("-40--10 °C", 233.15, 263.15, "kelvin"),
        ("minus 40 to minus 10 degrees Celsius", 233.15, 263.15, "kelvin"),
        ("an Al-5% Mg alloy", 5, 5, "percent"),
        # Powers of ten
        ("10<sup>-15</sup> m", 1e-15, 1e-15, "meter"),
        ("10^-15 m", 1e-15, 1e-15, "meter"),
        ("10⁻¹⁵ m", 1e-15, 1e-15, "meter"),
        ("3.6 x 10-4 m", 0.00036, 0.00036, "meter"),
        ('4.5x10sup"5 Pa', 450_000, 450_000, "pascal"),
        ("8.44 x 10 sup* 10 Pa", 8.44e10, 8.44e10, "pascal"),
        ("2.times.10.sup.-3 m", 0.002, 0.002, "meter"),
        ("2×10{circumflex over ( )}3 m", 2000, 2000, "meter"),
        ("2 × 106 cells/mL", 2e12, 2e12, PER_M3),
        ("1×10^18 to 5×10^19 cm^-3", 1e24, 5e25, PER_M3),
        ("1E18-5E19/cm3", 1e24, 5e25, PER_M3),
        ("1.5 million years", 4.73364e13, 4.73364e13, "second"),
        # Marks, fractions and words
        ("1,500 rpm", 25, 25, "hertz"),
        ("1,5 bar", 150_000, 150_000, "pascal"),
        ("1.500,5 kg", 1500.5, 1500.5, "kilogram"),
        ("1 500,5 kg", 1500.5, 1500.5, "kilogram"),
        ("10 000 Pa", 10_000, 10_000, "pascal"),
        ("a gap of .5 mm", 0.0005, 0.0005, "meter"),
        ("twenty-five millimetres", 0.025, 0.025, "meter"),
        ("1 1/2 inch", 0.0381, 0.0381, "meter"),
        ("1/8 of an inch", 0.003175, 0.003175, "meter"),
        ("½ hour", 1800, 1800, "second"),
        ("two and a half hours", 9000, 9000, "second"),
        ("stirred for an hour", 3600, 3600, "second"),
        ("3 consecutive days", 259_200, 259_200, "second"),
        ("a 5-mm gap", 0.005, 0.005, "meter"),
        ("zwischen zehn und zwanzig Grad Celsius", 283.15, 293.15, "kelvin"),
        ("höchstens fünfundzwanzig Minuten", None, 1500, "second"),
        ("0,5 bis 2 Gew.-%", 0.5, 2, "percent"),
        # Temperatures, their differences, and angles
        ("raised by 10 °C", 10, 10, "delta_degC"),
        ("9 °F above the melting point", 5, 5, "delta_degC"),
        ("a temperature difference of 10 K", 10, 10, "delta_degC"),
        ("stable to ±2 °C", -2, 2, "delta_degC"),
        ("held at 40° C. Higher ones fail", 313.15, 313.15, "kelvin"),
        ("a rate of 5 °C/min", 0.0833333333333, 0.0833333333333, "kelvin / second"),
        ("heated to 90 degrees", 363.15, 363.15, "kelvin"),
        ("rotated by 90 degrees", 90, 90, "degree"),
        # Letters with several senses
        ("incubated at 37 C", 310.15, 310.15, "kelvin"),
        ("discharged at 2 C", 2, 2, "C_rate"),
        ("a current of 5 A", 5, 5, "ampere"),
        ("a thickness of 50 A", 5e-9, 5e-9, "meter"),
        ("washed with 1 N HCl", 1000, 1000, "mole / meter ** 3"),
        ("a force of 1 N", 1, 1, "newton"),
        ("centrifuged at 500 g", 500, 500, "standard_gravity"),
        ("a 12V battery", 12, 12, "volt"),
        # Properties named first, ratios and parts
        ("a pH of 6.5 to 7.5", 6.5, 7.5, "pH"),
        ("buffer (pH7.4)", 7.4, 7.4, "pH"),
        ("the pH of the bath 12 was adjusted to 9", 9, 9, "pH"),
        ("a refractive index of 1.45", 1.45, 1.45, "refractive_index"),
        ("a molecular weight of 5,000 to 20,000", 5, 20, "kilogram / mole"),
        ("a ratio of 1:2 to 3:1", 0.5, 3, "ratio"),
        ("a ratio of 1:2-4", 0.25, 0.5, "ratio"),
        ("a weight ratio of 80/20", 4, 4, "ratio"),
        ("a ratio of 4 to 1", 4, 4, "ratio"),
        ("an aspect ratio of at least 3", 3, None, "ratio"),
        ("10 parts by weight", 10, 10, "parts"),
        # Numerals beside values
        ("In Example 2, 5 g of salt", 0.005, 0.005, "kilogram"),
        ("In 2010, 50% of users", 50, 50, "percent"),
        ("a layer 12 500 nm thick", 5e-7, 5e-7, "meter"),
        ("The plate 10 is clean. Heat the plate 10 to 500 °C", 773.15, 773.15, "kelvin"),
        ("washed with 3×20 mL", 2e-5, 2e-5, "meter ** 3"),
    ],
)
def test_reads_one_value(text, low, high, unit):
    assert values(text) == [(low, high, unit)]


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("heated at 180° C. for 2 h. The film", [(453.15, 453.15), (7200, 7200)]),
        ("layers of 20 and 80 nm", [(2e-8, 2e-8), (8e-8, 8e-8)]),
        ("5, 10 or 15 mg", [(5e-6, 5e-6), (1e-5, 1e-5), (1.5e-5, 1.5e-5)]),
        ("J=6.9, 5.3 Hz", [(6.9, 6.9), (5.3, 5.3)]),
        ("for 5,10,15 s", [(5, 5), (10, 10), (15, 15)]),
        ("2 inches (50.8 mm)", [(0.0508, 0.0508)] * 2),
        ("between 1 inch (25.4 mm) and 2 inches (50.8 mm)", [(0.0254, 0.0508)] * 2),
        ("1 to 9, preferably 2 to 5 m", [(1, 9), (2, 5)]),
        ("at least 80%, 90% or 95%", [(80, None), (90, None), (95, None)]),
        ("below 5 K and above 40 K", [(None, 5), (40, None)]),
        ("1920×1080 pixels", [(1920, 1920), (1080, 1080)]),
        ("mixed in a ratio of 1:2:8", [(0.5, 0.5), (0.25, 0.25)]),
        ("a ratio of 1:1:1 to 1:2:8", [(0.5, 1), (0.25, 1)]),
        ("pH 6, 7 or 8", [(6, 6), (7, 7), (8, 8)]),
        ("pH 7, 25 °C", [(7, 7), (298.15, 298.15)]),
        ("IR (KBr, cm-1): 3400 (br), 1650-1600", [(340_000, 340_000), (160_000, 165_000)]),
    ],
)
def test_reads_each_of_several_values(text, ends):
    assert [(low, high) for low, high, _ in values(text)] == ends


@pytest.mark.parametrize(
    "text",
    [
        *("FIG. 1A", "FIGS. 2A and 2C", "step 5 in", "housing 12 A", "claims 1 to 5", "Example 3A"),
        *("wires 12a to 12h", "the arm 14g is bent", "counters 330-1 to 330-M", "the housing 12 in the frame"),
        *("13C NMR", "C1-C6 alkyl", "Pd(OH)2/C", "16S rRNA", "1,3-butanediol", "Ph3P", "SEQ ID NO: 12"),
        *("pyrrolo[2,3-d]pyrimidine", "1H NMR δ (ppm): 7.26, 3.10"),
        *("5G network", "3D", "a 4K screen", "IEEE 802.11g", "a SALD-2000J meter"),
        *("U.S. Pat. No. 5,123,456 A", "under 35 U.S.C. 112", "Nature 256:495-497 (1975)", "the 1990s", "at 10:30 pm"),
        *("at least one second electrode", "a twenty-second aspect", "six degrees of freedom", "two or more parts"),
        *("one ML model", "one or more pH sensors", "twice a day", "a plot against 1/T", "1e99 Gpc", ""),
    ],
)
def test_reads_nothing_from(text):
    assert values(text) == []


@pytest.mark.parametrize(
    ("text", "language", "low"),
    [
        ("1.500 m", "de", 1500),
        ("1.500 m", "en", 1.5),
        ("1,500 m", "fr", 1.5),
        ("1 500 m", "fr", 1500),
        ("Das Seil ist mit 1.500 m lang und fest", None, 1500),
    ],
)
def test_the_language_decides_what_three_digits_after_a_mark_are(text, language, low):
    assert values(text, language) == [(low, low, "meter")]


@pytest.mark.parametrize(
    ("text", "strict"),
    [
        ("more than 5 m", (True, False)),
        ("not more than 5 m", (False, False)),
        ("<5 m", (False, True)),
        ("≤5 m", (False, False)),
        ("1 to less than 5 m", (False, True)),
        ("1 m < d ≤ 5 m", (True, False)),
        ("5 m > d ≥ 1 m", (False, True)),
    ],
)
def test_keeps_which_ends_are_strict(text, strict):
    (found,) = find_quantities(text)
    assert (found.low_strict, found.high_strict) == strict


@pytest.mark.parametrize(
    ("text", "bases"),
    [
        ("5 wt. %, 5% (w/w), 5% or more by mass, 5 weight percent, 5 phr", ["mass"] * 5),
        ("5 vol %, 5% by volume, 5 ppmv, 5 mL/L", ["volume"] * 4),
        ("5 mol % and 5 at. %", ["mole", "atom"]),
        ("5% at 20 m, 5% (w/v), 5% weight loss", [None] * 4),
        ("in weight percent, 0.5-0.9% Mn, 0.2-0.3% Mg. The yield is 90%", ["mass", "mass", None]),
        ("a molar ratio of 1:2", ["mole"]),
    ],
)
def test_keeps_the_basis_of_a_share(text, bases):
    assert [found.basis for found in find_quantities(text)] == bases


def test_marks_approximate_values_and_spans_their_words():
    text = "İ: not less than about 5 wt % and 7 m"
    assert [(text[found.start : found.end], found.approximate) for found in find_quantities(text)] == [
        ("not less than about 5 wt %", True),
        ("7 m", False),
    ]


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("stirred at room temperature", (293.15, 298.15)),
        ("bei Raumtemperatur", (293.15, 298.15)),
        ("from room temperature to 80 °C", (293.15, 353.15)),
        ("between 0° C. and ambient temperature", (273.15, 298.15)),
    ],
)
def test_room_temperature_is_only_implied(text, ends):
    parsed = parse(text)
    assert [(found.low, found.high) for found in parsed.implied] == [ends]
    assert all(found.low == found.high for found in parsed.quantities)
