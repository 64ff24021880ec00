import pytest

from priorlight.training.encoder.vocabulary import build_vocabulary

WORDS = "valve valves colour color coat coated coating dry dried stop stopped bear bearing speed claim claims größe"


@pytest.fixture(scope="module")
def rows():
    vocabulary, _ = build_vocabulary([WORDS] * 10 + ["spee once", "spee"] + ["speed"] * 20)
    return lambda text: set(vocabulary.bags([text]).indices) - {0}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("valve Valves", 1),
        ("colour color", 1),
        ("coat coated", 1),
        ("dry dried", 1),
        ("stop stopped", 1),
        ("bear bearing", 2),
        ("speed spee", 2),
        ("valvecoating", 2),
        ("Größe", 1),
        ("claims 12a", 0),
        ("once", 0),
    ],
)
def test_how_many_words_a_text_has(rows, text, count):
    assert len(rows(text)) == count
