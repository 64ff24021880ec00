import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.keywords.variants import PhraseKeys, hashed_key, variant_key
from priorlight.enrich.terms.words import Words
from priorlight.enrich.text import Text
from priorlight.patent import Patent


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Fuel Cells", "fuel-cell", True),
        ("photo resist", "photoresists", True),
        ("vertices", "vertex", True),
        ("CPUs", "CPU", True),
        ("aluminium vapour", "aluminum vapor", True),
        ("polarisers", "polarizer", True),
        ("gas pressure", "pressure gas", False),
        ("lens", "len", False),
        ("IL-6", "IL-8", False),
    ],
)
def test_variants_share_a_key(one, other, same):
    assert (variant_key(one) == variant_key(other)) is same


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["fibres", "cell", "-", "3D", "α", "lens"]), min_size=1, max_size=8), st.data())
def test_a_run_of_tokens_hashes_as_its_text_does(tokens, data):
    first = data.draw(st.integers(0, len(tokens) - 1))
    last = data.draw(st.integers(first, len(tokens) - 1))
    keys = PhraseKeys(Words(Text(Patent("x", title=" ".join(tokens)))), {})
    assert keys.of(np.array([first]), np.array([last])).tolist() == [hashed_key(" ".join(tokens[first : last + 1]))[0]]
