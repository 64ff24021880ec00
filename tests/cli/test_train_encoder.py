import json

from typer.testing import CliRunner

from priorlight import SAMPLES
from priorlight.cli.main import app
from priorlight.enrich.embeddings.static import is_static


def test_a_broken_document_is_named_and_the_rest_trains_a_model(tmp_path):
    (broken := tmp_path / "broken.jsonl").write_text('{"id": "a", "title": "Pump"}\n{"id": \n')
    arguments = ["train", "encoder", SAMPLES, broken, "--steps", 1, "--output", tmp_path / "model"]
    result = CliRunner().invoke(app, list(map(str, arguments)))
    assert result.exit_code == 1
    assert "broken.jsonl" in result.stderr
    assert is_static(json.loads(result.stdout)["output"])


def test_a_new_model_cannot_have_a_base():
    assert CliRunner().invoke(app, ["train", "encoder", "--teacher", "a", "--base", "b"]).exit_code == 2
