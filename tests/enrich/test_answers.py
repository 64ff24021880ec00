import pytest

from priorlight.enrich.answers import current_answerer
from priorlight.errors import TooLargeError

TEXT = "The shaft turns in two bearings. The housing is made of cast iron."


def test_an_answer_beyond_the_first_window_is_found():
    text = "The shaft turns in two bearings. " * 60 + TEXT
    span = current_answerer().answer("What is the housing made of?", text)
    assert text[span.start : span.end] == "cast iron"


@pytest.mark.parametrize("text", [TEXT, ""])
def test_a_text_that_does_not_say_gives_no_answer(text):
    assert current_answerer().answer("Who invented the telephone?", text) is None


def test_a_question_that_leaves_no_room_for_the_text_is_refused():
    with pytest.raises(TooLargeError, match="tokens"):
        current_answerer().answer("軸" * 400, TEXT)
