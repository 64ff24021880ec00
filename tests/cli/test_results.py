"""Runs the commands of docs/results.md, and what they must refuse."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from priorlight.cli.saving import save
from priorlight.errors import UnavailableError

MANUAL = Path(__file__).parents[2] / "docs" / "results.md"


@pytest.fixture(scope="module")
def printed(sample_service, tmp_path_factory):
    """The folder that the manual's commands ran in, and the output of each."""
    folder, outputs = tmp_path_factory.mktemp("manual"), {}
    for line in re.findall(r"^    priorlight (.*)", MANUAL.read_text(), re.MULTILINE):
        done = sample_service.run(*shlex.split(line), cwd=folder)
        assert done.returncode == 0, (line, done.stderr)
        outputs[line] = done.stdout
    return folder, outputs


@pytest.mark.parametrize(
    ("command", "pattern"),
    [
        ("families", r"US99000001B2 .*\n +US20990000001A1"),
        ("facets", r"\d +H01M4 +Electrodes"),
        ("histogram", r"from 10 to \d+ +\d+ +█"),
        ("project search cathodes '#1", r"(?s)Set #3.*US99000001B2"),
        ("project show", r"#2 +\d+ +thickness WITH 10-50 nm +Feature 2"),
        ("project list", r"cathodes +3 .* Validity search"),
        ("alert show", "Nothing new"),
        ("alert list", r"blade .* A rotor blade"),
    ],
)
def test_the_manuals_commands_print_tables(printed, command, pattern):
    [output] = [output for line, output in printed[1].items() if line.startswith(command)]
    assert re.search(pattern, output, re.IGNORECASE), output


def test_the_manuals_commands_write_files(printed):
    folder, _ = printed
    assert sorted(path.name for path in folder.iterdir()) == ["hits.xlsx", "report.xlsx", "set3.csv"]
    assert "US99000001B2" in (folder / "set3.csv").read_text()
    report = list(openpyxl.load_workbook(folder / "report.xlsx").active.values)
    assert [row[:2] for row in report[1:]] == [(1, "battery"), (2, "thickness WITH 10-50 nm"), (3, "#1 AND #2")]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["export", "battery", "-o", "hits.pdf"], 2, "--format"),
        (["export", "battery", "-o", "nowhere/hits.csv"], 2, "does not exist"),
        (["export", "clams:x", "-o", "hits.csv"], 2, "^"),
        (["export", "battery", "-o", "hits.csv", "--columns", "id,colour"], 2, "first_claim"),
        (["project", "search", "unknown", "battery"], 1, 'no project named "unknown"'),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_file(sample_service, tmp_path, arguments, status, cause):
    done = sample_service.run(*arguments, cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (status, [])
    assert cause in done.stderr


def test_a_broken_download_leaves_the_earlier_file(tmp_path):
    def chunks():
        yield b"half"
        raise UnavailableError("broke off")

    (path := tmp_path / "hits.csv").write_text("earlier")
    with pytest.raises(UnavailableError):
        save(chunks(), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
