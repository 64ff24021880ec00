"""A user's own data files."""

import re

import pytest
from tenacity import Retrying, stop_after_delay, wait_fixed

from priorlight.enrich.quantities import find_quantities, of_keys, property_of, read_range, version
from priorlight.errors import InputError
from priorlight.settings import settings


@pytest.fixture
def write(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    with monkeypatch.context() as patch:
        patch.setenv("PRIORLIGHT_HOME", str(tmp_path))
        settings.cache_clear()
        yield lambda name, text: (tmp_path / "data" / f"quantity-{name}.txt").write_text(text, "utf-8")
    settings.cache_clear()


def test_a_new_unit_is_read_with_no_restart_and_changes_the_version(write):
    before = version()
    assert find_quantities("2 furlongs per hour") == []
    write("units", "furlong | fur | k | furlong")
    for attempt in Retrying(stop=stop_after_delay(10), wait=wait_fixed(0.1), reraise=True):
        with attempt:
            assert [found.low for found in find_quantities("9 furlongs per hour")] == [pytest.approx(0.50292, 1e-4)]
    assert read_range("1 kfur", 0).quantity.low == pytest.approx(201_168, 1e-4)
    assert version() != before


def test_each_kind_of_file_can_be_extended(write):
    write("properties", "Mooney viscosity | [Mooney] | | viscosity")
    write("units", "[Mooney] | MU")
    write("names", "Mooney value | [Mooney] | 1 | 200")
    write("words", "at most | capped at")
    write("noise", r"7 m\b")
    write("senses", "C | coulomb | electrolys")
    write("synonyms", "polyvinyl alcohol | PVA")
    found = find_quantities("a Mooney value of 40; capped at 60 MU; 7 m; electrolysis at 5 C")
    assert [(one.low, one.high, one.unit) for one in found] == [
        (40, 40, "Mooney"),
        (None, 60, "Mooney"),
        (5, 5, "coulomb"),
    ]
    assert property_of("Mooney").name == "Mooney viscosity"
    assert of_keys("PVA") == of_keys("polyvinyl alcohol")


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("units", "furlongg | fur", 'cannot read the definition "furlongg"'),
        ("units", "meter ** | fur", "cannot read"),
        ("units", "-1 * meter | fur", "positive multiple"),
        ("units", "furlong fur", "write the line as"),
        ("units", "furlong | fur | x", '"x" is not in quantity-prefixes.txt'),
        ("prefixes", "big | P", "big"),
        ("properties", "jerk | meter / second ** 3 | yes", '"signed" or empty'),
        ("names", "gloss | [gloss] | low | 5", "low"),
        ("words", "atmost | capped at", 'unknown role "atmost"'),
        ("senses", "C | colomb | x", '"colomb" is not a unit'),
        ("senses", "C | °C | (", "unterminated"),
        ("noise", "[", "unterminated"),
        ("noise", "(?i)5g", "global flags"),
    ],
)
def test_a_mistake_is_reported_with_its_line(write, name, line, cause):
    write(name, f"# mine\n{line}\n")
    with pytest.raises(InputError, match=rf"quantity-{name}\.txt, line 2: .*{re.escape(cause)}"):
        find_quantities("5 m")
