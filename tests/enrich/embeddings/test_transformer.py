import sys

import numpy as np
import pytest

from priorlight.enrich.embeddings.encoder import load_encoder
from priorlight.errors import MissingExtraError, UnavailableError

MODEL = "sentence-transformers/all-MiniLM-L6-v2"


@pytest.fixture(scope="module")
def encoder():
    return load_encoder(MODEL)


def test_each_text_gets_a_unit_row(encoder):
    rows = encoder.encode(["a gear pump", "", "a vaccine"])
    assert rows.dtype == np.float32
    assert np.allclose(np.linalg.norm(rows, axis=1), [1, 1, 1])
    assert encoder.encode([]).shape == (0, encoder.dimensions)


def test_text_past_the_models_length_counts(encoder):
    start = "The gear pump moves oil to the bearing. " * 30
    short, long, ending = encoder.encode([start, start + "The vaccine prevents influenza. " * 40, "influenza vaccine"])
    assert long @ ending > short @ ending + 0.2


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(UnavailableError, match=tmp_path.name):
        load_encoder(str(tmp_path))


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(MissingExtraError, match="neural"):
        load_encoder(MODEL)
