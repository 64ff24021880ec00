import json

from typer.testing import CliRunner

from priorlight.cli.main import app
from priorlight.enrich.linear import LinearModel
from priorlight.enrich.sections import label
from priorlight.enrich.text import Text
from priorlight.patent import Passage, Patent

BLOCKS = {"Stand der Technik": "alt bekannt", "Zusammenfassung": "kurz gesagt", "Ausführliche Beschreibung": "genau so"}


def train(tmp_path, *options):
    description = [line for heading, text in BLOCKS.items() for line in (heading, text, text)]
    (tmp_path / "in.jsonl").write_text(
        "".join(json.dumps({"id": f"d-{n}", "description": description}) + "\n" for n in range(30))
    )
    return CliRunner().invoke(app, ["train", "sections", f"{tmp_path}/in.jsonl", "--output", f"{tmp_path}/m", *options])


def test_headings_teach_the_model_to_label_without_them(tmp_path):
    assert train(tmp_path).exit_code == 0
    patent = Patent("x", description=[Passage(text) for text in BLOCKS.values() for _ in range(2)])
    label(Text(patent), LinearModel.load(tmp_path / "m"))
    assert [passage.section for passage in patent.description[::2]] == ["background", "summary", "detailed_description"]


def test_held_out_documents_teach_nothing(tmp_path):
    assert "No description has headings" in str(train(tmp_path, "--hold-out", f"{tmp_path}/in.jsonl").exception)
