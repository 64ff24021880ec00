from dataclasses import replace

import numpy as np
import pytest

from priorlight.enrich.embeddings.encoder import load_encoder, static_encoder
from priorlight.enrich.resources import SHIPPED_MODELS
from priorlight.errors import InputError
from priorlight.training.encoder.citations import Citation
from priorlight.training.encoder.run import Plan, train_encoder

PLAN = Plan(base=None, teacher=None, steps=10, batch=None, held_back=0)
# The X passage shares no word with its claim, so only the labels can bring it nearer than the A passage.
CITATIONS = [
    citation
    for n in range(4)
    for citation in (
        Citation("a gear pump", "X", f"EP{n}", "D1", ("a hydraulic machine",)),
        Citation("a gear pump", "A", f"EP{n}", "D2", ("an oil pump",)),
        Citation("a vaccine", "X", f"WO{n}", "D3", ("an antigen",)),
    )
]


def x_less_a(encoder):
    claim, x, a = encoder.encode(["a gear pump", "a hydraulic machine", "an oil pump"])
    return claim @ (x - a)


def test_triplets_teach_a_static_model_to_put_x_before_a(tmp_path):
    scores = train_encoder([], [], CITATIONS, replace(PLAN, steps=60, held_back=0.5), tmp_path / "model")
    assert (scores["before"].x_over_a_of_one_claim, scores["after"].x_over_a_of_one_claim) == (0, 1)


def test_triplets_move_a_transformer_the_same_way(tmp_path):
    base = "sentence-transformers/all-MiniLM-L6-v2"
    train_encoder([], [], CITATIONS, replace(PLAN, base=base, steps=3), tmp_path / "model")
    assert x_less_a(load_encoder(str(tmp_path / "model"))) > x_less_a(load_encoder(base)) + 0.02


def test_a_new_model_is_the_same_each_time_and_matches_claims_with_their_descriptions(samples, tmp_path):
    plan = replace(PLAN, teacher=str(SHIPPED_MODELS / "encoder"))
    for name in ("first", "second"):
        train_encoder(samples, [["zeppelin"], ["zeppelin mast"]], [], plan, tmp_path / name)
    encoder = load_encoder(str(tmp_path / "first"))
    assert encoder.name == load_encoder(str(tmp_path / "second")).name != static_encoder().name
    assert encoder.encode(["zeppelin"]).any()
    claimed = [patent for patent in samples if patent.claims]
    claims = encoder.encode([patent.claims[-1].text for patent in claimed])
    descriptions = encoder.encode([" ".join(p.text for p in patent.description) for patent in claimed])
    assert np.mean((claims @ descriptions.T).argmax(axis=1) == np.arange(len(claimed))) > 0.6


def test_an_older_model_is_replaced_but_other_files_are_not(samples, tmp_path):
    static_encoder().save(model := tmp_path / "model")
    train_encoder(samples, [], [], PLAN, model)
    assert not np.allclose(load_encoder(str(model)).table, static_encoder().table, atol=0.01)
    with pytest.raises(InputError, match="other than an encoder"):
        train_encoder(samples, [], [], PLAN, tmp_path)
    assert list(tmp_path.iterdir()) == [model]
