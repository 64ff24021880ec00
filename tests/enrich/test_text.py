import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.sentences import sentence_starts
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Tokens, hash_words
from priorlight.patent import Passage, Patent


@pytest.mark.parametrize(
    "marked",
    [
        "It was heated at 180° C. for 2 h. |The film cracked.",
        "It was cooled to 5° C. |Then it set.",
        "1. A lever as in FIG. A, e.g. Nylon, of U.S. Pat. No. 5,123,456 to J. Smith et al. Such is known.",
        'It holds (see below.) |"Hold" means grip. |Does it? |Yes.',
        "Es wird z.B. Stahl bzw. Eisen verwendet. |Über 2.5 mm bricht es.",
        "電池です。|次の文。",
        "A line that is\nwrapped Here goes on.",
    ],
)
def test_sentences_start_at_the_bars(marked):
    bars = [bar.start() - number for number, bar in enumerate(re.finditer(r"\|", marked))]
    assert sentence_starts(Passage(marked.replace("|", ""))) == bars


def test_each_row_of_a_table_is_a_sentence():
    assert sentence_starts(Passage("No. A\tMg\n1\t0.2", kind="table")) == [9]


@settings(derandomize=True)
@given(st.text("abcXYZéÖ019 \n.,-°(", max_size=200))
def test_tokens_are_the_words_and_signs_and_hash_alike_in_any_case_and_place(text):
    tokens, expected = Tokens(text), re.findall(r"\w+|\S", text)
    assert [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)] == expected
    assert tokens.hashes.tolist() == [hash_words([word.swapcase()])[0] for word in expected]
    assert len(set(tokens.hashes.tolist())) == len({word.lower() for word in expected})


def test_a_hash_can_lose_its_last_letters():
    assert Tokens("boxes cell").hashes_without_last(np.array([2, 0])).tolist() == hash_words(["box", "cell"]).tolist()


def test_text_maps_tokens_to_sentences_passages_and_fields():
    text = Text(Patent("a", "A pin", description=[Passage(""), Passage("It turns. It holds.")]))
    assert text.passage_tokens.tolist() == [0, 2, 2, 8]
    assert text.sentence_tokens.tolist() == [0, 2, 2, 5, 8]
    assert text.fields["description"] == range(1, 3)
