import json

from typer.testing import CliRunner

from priorlight.cli.main import app
from priorlight.enrich.arguments import LABELS, mark
from priorlight.enrich.linear import LinearModel
from priorlight.enrich.text import Text
from priorlight.patent import Passage, Patent
from priorlight.training.arguments.examples import Examples, LabelledText
from priorlight.training.arguments.train import train_arguments

SPANISH = {"problem": "Las juntas conocidas se desgastan muy pronto.", "advantage": "La bomba dura mucho tiempo así."}


def roles(model, sentence):
    patent = Patent("x", description=[Passage(sentence)])
    mark(Text(patent), model)
    return [argument.role for argument in patent.description[0].arguments]


def test_sure_labels_teach_another_language(tmp_path):
    (tmp_path / "sure.jsonl").write_text(
        "".join(json.dumps({"text": t, "role": r}) + "\n" for r, t in SPANISH.items()) * 9
    )
    done = CliRunner().invoke(
        app, ["train", "arguments", "--sure", f"{tmp_path}/sure.jsonl", "--output", f"{tmp_path}/m"]
    )
    assert done.exit_code == 0
    assert [roles(LinearModel.load(tmp_path / "m"), text) for text in SPANISH.values()] == [["problem"], ["advantage"]]


def test_a_weak_label_that_is_plainly_wrong_is_cleaned():
    sentence = "Thus, according to the invention, it is possible to reduce noise and improve reliability."
    examples = Examples()
    examples.add_excerpts([LabelledText(text=sentence, role="problem")] * 50, sure=False)
    assert roles(train_arguments(examples), sentence) == ["advantage"]


def test_headings_give_weak_labels():
    headings = ["SUMMARY", "Technical Problem", "Solution to Problem", "Advantageous Effects", "DETAILED DESCRIPTION"]
    examples = Examples()
    examples.add_patents([Patent("x", description=[Passage(t) for h in headings for t in (h, "The pump has a seal.")])])
    assert [LABELS[label] for label in examples.weak.labels] == ["problem", "solution", "advantage"]


def test_training_on_nothing_is_refused():
    assert "No sentence has a label" in str(CliRunner().invoke(app, ["train", "arguments"]).exception)
