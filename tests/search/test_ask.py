from priorlight.patent import Argument, Passage, Patent
from priorlight.search.ask import ask

FILLER = [Passage(f"In embodiment {n}, the pump has a shaft that is driven by a motor.") for n in range(500)]


def test_the_answer_is_found_far_into_a_long_paragraph_of_a_long_document():
    paragraph = "The pump moves oil from the sump. " * 80 + "Its gasket is made of nitrile rubber."
    reply = ask(Patent("pump", description=[*FILLER, Passage(paragraph, "0501")]), "What is the gasket made of?")
    answer = reply.answer
    assert (answer.text, answer.location, answer.index) == ("nitrile rubber", "[0501]", 500)
    assert paragraph[answer.start : answer.end] == answer.text


def test_a_question_about_the_problem_reads_problem_sentences_first():
    text = "Known seals leak after a few hours."
    problem = Passage(text, "0002", arguments=[Argument(0, len(text), "problem", 0.9)])
    assert ask(Patent("pump", description=[*FILLER, problem]), "What is the drawback?").read[0] == "[0002]"


def test_a_document_without_text_has_no_answer():
    reply = ask(Patent("stub"), "What is it?")
    assert (reply.answer, reply.read) == (None, [])
