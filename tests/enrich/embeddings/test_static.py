from dataclasses import replace

import numpy as np
import pytest

from priorlight.enrich.embeddings.encoder import load_encoder, static_encoder


def cosine(first, second):
    return float(np.dot(*static_encoder().encode([first, second])))


@pytest.mark.parametrize(
    ("text", "related", "unrelated"),
    [
        ("a lithium battery", "an electrochemical cell with an anode", "a cell of a cellular network"),
        ("a vehicle engine", "a combustion motor of a car", "a search engine"),
        ("treating a tumour", "cancer therapy", "treating waste water"),
        ("a mobile phone", "a handset", "a tower crane"),
    ],
)
def test_related_text_is_nearer_than_text_from_another_field(text, related, unrelated):
    assert cosine(text, related) > cosine(text, unrelated)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Coloured Fibres", "color fiber"),
        ("lightemitting", "light-emitting"),
        ("valve (12)", "valve"),
        ("said valve, wherein", "valve"),
    ],
)
def test_spellings_reference_signs_and_legal_wording_change_nothing(first, second):
    assert cosine(first, second) == pytest.approx(1, abs=1e-5)


def test_the_end_of_a_long_text_counts():
    start = "the " * 20_000
    assert cosine(start + "vaccine " * 100, "vaccine") > cosine(start, "vaccine") + 0.2


def test_stock_wording_is_commoner_than_a_particular_feature():
    encoder = static_encoder()
    texts = ["A non-transitory computer-readable medium storing instructions", "A horseshoe with a cork insert"]
    stock, particular = encoder.commonness(encoder.encode(texts))
    assert stock > particular


def test_a_saved_model_loads_under_a_name_that_follows_its_weights(tmp_path):
    encoder = static_encoder()
    encoder.save(tmp_path / "same")
    replace(encoder, table=-encoder.table).save(tmp_path / "negated")
    same, negated = load_encoder(str(tmp_path / "same")), load_encoder(str(tmp_path / "negated"))
    assert same.name != negated.name
    assert np.allclose(same.encode(["gear pump"]), encoder.encode(["gear pump"]), atol=1e-5)
