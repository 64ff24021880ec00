import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.query.words import LONGEST_WORD, Words, fold_utf8


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Li-ion cell's anode.", "li ion cell s anode"),
        ("802.11ac, 1,2-diol; see 3. Next", "802.11ac 1,2 diol see 3 next"),
        ("Al₂O₃ ¹³C cm³", "al2o3 13c cm3"),
        ("Teflon™ at 25℃", "teflon at 25 c"),
        ("Größe ﬁlm Œuvre µm", "grosse film oeuvre μm"),
        ("锂Li电池", "锂 li 电 池"),
        ("a_s|b", "a s b"),
        ("", ""),
    ],
)
def test_text_is_cut_into_folded_words(text, words):
    assert Words(text).folded == words.split()


def test_a_very_long_word_is_cut_and_none_of_it_is_lost():
    assert list(map(len, Words("a" * (2 * LONGEST_WORD + 5)).folded)) == [LONGEST_WORD, LONGEST_WORD, 5]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(max_size=12))
def test_each_word_has_its_offsets_and_cannot_pass_for_a_marker(text):
    words = Words(text)
    assert [Words(text[start:end]).folded for start, end in zip(words.starts, words.ends, strict=True)] == [
        [word] for word in words.folded
    ]
    assert all(
        len(word.split()) == 1 and not {*word} & {*"_|()^*?$[]"} for word in [*words.folded, *words.cased.values()]
    )


@pytest.mark.parametrize("text", ["“Plain” – 5 °C", "Größe", "mem\u00adbrane", "Al₂O₃", "25℃", "ΟΔΟΣ"])
def test_folded_text_holds_each_of_its_folded_words(text):
    assert all(word.encode() in fold_utf8(text.encode()) for word in Words(text).folded)
