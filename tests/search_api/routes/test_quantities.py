import pytest

TEXT = "Dried at room temperature to a thickness of less than 0.1 µm"


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_shows_how_a_text_is_read(api, method):
    sent = {"params" if method == "GET" else "json": {"text": TEXT}}
    answer = api.request(method, "/v1/quantities/parse", **sent).json()
    (found,) = answer["quantities"]
    assert found["text"] == TEXT[found["start"] : found["end"]] == "less than 0.1 µm"
    assert (found["property"], found["unit"], found["of"]) == ("length", "meter", "thickness")
    assert (found["low"], found["high"], found["high_strict"]) == (None, 1e-7, True)
    assert [implied["text"] for implied in answer["implied"]] == ["room temperature"]


def test_the_language_decides_the_decimal_mark(api):
    answer = api.get("/v1/quantities/parse", params={"text": "1.500 m", "language": "de"}).json()
    assert answer["quantities"][0]["low"] == 1500


def test_refuses_a_text_past_the_limit(api):
    answer = api.post("/v1/quantities/parse", json={"text": "1" * 1_000_001})
    assert answer.is_client_error
    assert "1000000" in answer.json()["detail"]
