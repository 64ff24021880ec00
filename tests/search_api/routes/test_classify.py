import pytest


def test_any_text_gets_ranked_codes_with_titles(api):
    answer = api.post("/v1/classify", json={"text": "A pneumatic tire with a grooved tread.", "size": 3}).json()
    assert (answer["subclass"][0]["code"], len(answer["group"])) == ("B60C", 3)
    assert "TYRES" in answer["subclass"][0]["title"]


@pytest.mark.parametrize("body", [{"text": "  "}, {"text": "tire", "size": 0}, {"claim": "tire"}])
def test_a_wrong_request_is_refused(api, body):
    assert api.post("/v1/classify", json=body).status_code in {400, 422}
