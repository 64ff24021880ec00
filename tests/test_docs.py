import re
from pathlib import Path

import pytest
import typer

from priorlight.cli.main import app
from priorlight.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def commands(group, prefix="priorlight"):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}"


def test_the_settings_page_lists_exactly_the_settings():
    listed = re.findall(r"^\| `PRIORLIGHT_(\w+)`", (ROOT / "docs" / "settings.md").read_text(), re.MULTILINE)
    assert sorted(name.lower() for name in listed) == sorted(Settings.model_fields)


def test_every_command_is_documented():
    text = "".join(page.read_text() for page in PAGES)
    assert [command for command in commands(typer.main.get_command(app)) if command not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
