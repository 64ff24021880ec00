import random

import numpy as np
import pytest
from safetensors.numpy import load_file

from priorlight.enrich.keywords.rarity import KeywordModel
from priorlight.enrich.keywords.variants import hashed_key
from priorlight.enrich.terms.phrases import tag_phrases
from priorlight.enrich.terms.tagger import Tagger
from priorlight.enrich.text import Text
from priorlight.errors import InputError
from priorlight.patent import Passage, Patent
from priorlight.training.terms import model_labels
from priorlight.training.terms.run import train_terms

ABSTRACT = "A zorp quill drives the blick vane."


def made_up_patents():
    """Their nouns are unknown to the shipped model."""
    chance = random.Random(0)
    for number in range(12):
        parts = [
            f"{chance.choice(['zorp', 'blick', 'frum'])} {noun} {sign}"
            for sign, noun in enumerate(["quill", "vane"], 10)
        ]
        sentences = [
            f"The {chance.choice(parts)} {verb} the {chance.choice(parts)}." for verb in ["drives", "holds"] * 8
        ]
        yield Patent(f"made-{number}", abstract=[Passage(ABSTRACT)], description=[Passage(" ".join(sentences))])


def test_training_learns_the_terms_rarities_and_keywords_of_its_documents(tmp_path, monkeypatch):
    (labels := tmp_path / "labels.tsv").write_text("made-0\ttrain\t8\t1-2 5-6\t5-6\nmade-1\ttrain\t99\t0-90\t0-90\n")
    monkeypatch.setattr(model_labels, "_FILE", labels)
    train_terms(made_up_patents(), 40, tmp_path / "models")

    tagger = Tagger.of(load_file(tmp_path / "models" / "terms.safetensors"))
    phrases = tag_phrases(Text(Patent("x", abstract=[Passage("The frum quill holds the zorp vane.")])), tagger)
    assert (phrases.firsts.tolist(), phrases.lasts.tolist()) == ([1, 5], [2, 6])
    model = KeywordModel(**load_file(tmp_path / "models" / "keywords.safetensors"))
    everywhere, nowhere = model.rarity(np.array([hashed_key(text)[0] for text in ("zorp quill", "housing")], np.uint64))
    assert (everywhere < 0.1, nowhere) == (True, 1)


def test_too_little_text_is_refused(tmp_path):
    with pytest.raises(InputError, match="needs at least 1,000"):
        train_terms([Patent("x", title="Pump")], 10, tmp_path)
