import pytest

ALLOY = "/v1/patents/US20990000004A1/ask"


def test_the_answer_comes_with_its_paragraph(api):
    answer = api.post(ALLOY, json={"question": "At what temperature is the alloy annealed?"}).json()["answer"]
    assert answer["text"] == answer["paragraph"][answer["start"] : answer["end"]] == "500-600 °C"


def test_a_document_that_is_not_stored_can_be_asked(api):
    document = {"description": ["The pump moves oil.", "  Its 𝛼 gasket is made of nitrile rubber."]}
    answer = api.post("/v1/ask", json={"question": "What is the gasket made of?", "document": document}).json()[
        "answer"
    ]
    assert document[answer["field"]][answer["index"]][answer["start"] : answer["end"]] == "nitrile rubber"


def test_a_question_that_the_document_does_not_answer_says_what_was_read(api):
    reply = api.post(ALLOY, json={"question": "Who won the football world cup?"}).json()
    assert reply["answer"] is None
    assert reply["read"]


@pytest.mark.parametrize(
    ("path", "question", "named"),
    [("/v1/patents/nothing/ask", "Why?", "nothing"), (ALLOY, "  ", "question"), (ALLOY, "why " * 200, "question")],
)
def test_a_wrong_request_names_its_fault(api, path, question, named):
    response = api.post(path, json={"question": question})
    assert response.is_client_error
    assert named in response.json()["detail"]
