import io

import docx
import openpyxl
import pytest

from priorlight.search.novelty.requests import ClearanceRequest, NoveltyRequest

[EXAMPLE] = NoveltyRequest.model_json_schema()["examples"]
[PRODUCT] = ClearanceRequest.model_json_schema()["examples"]
FAMILY = ["US20990000001A1", "US99000001B2"]


def test_the_example_claim_finds_the_coated_electrode_with_a_chart(api):
    answer = api.post("/v1/novelty", json=EXAMPLE).json()
    best = answer["hits"][0]
    assert best["id"] in FAMILY
    assert [row["element"] for row in best["chart"]] == [element["text"] for element in answer["elements"]]
    record = api.get(f"/v1/patents/{best['id']}").json()
    quoted = best["chart"][-1]["passages"][0]
    assert (
        record[quoted["field"]][quoted["index"]]["text"][quoted["start"] : quoted["end"]] == best["chart"][-1]["text"]
    )


def test_the_elements_of_an_answer_can_be_sent_back(api):
    first = api.post("/v1/novelty", json=EXAMPLE).json()
    again = api.post("/v1/novelty", json={"elements": first["elements"], "size": 3}).json()
    assert [one["weight"] for one in again["elements"]] == pytest.approx([one["weight"] for one in first["elements"]])
    assert again["hits"][0]["chart"] == first["hits"][0]["chart"]


def test_a_patent_number_may_be_written_in_any_way(api):
    answer = api.post("/v1/novelty", json={"patent": "US 2099/0000001 A1", "in": ["claims"]}).json()
    assert (answer["patent"], answer["family"]) == (FAMILY[0], FAMILY)
    assert answer["cutoff"]["left_out"] > 0


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({}, 400, "give claim, patent, elements or like"),
        ({"claim": "A lid.", "in": ["clams"]}, 400, "not a field of passages"),
        ({"claim": "A lid.", "before": "yesterday"}, 400, "before"),
        ({"claim": "A lid.", "filter": "(a OR b"}, 400, "In the filter"),
        ({"claim": "lid " * 30_000}, 400, "100000"),
        ({"patent": "US1234567B1"}, 404, "US1234567B1"),
    ],
)
def test_a_faulty_request_is_told_its_cause(api, body, status, cause):
    answer = api.post("/v1/novelty", json=body)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


def test_the_example_product_is_charted_against_the_electrode_claims(api):
    best = api.post("/v1/clearance", json=PRODUCT).json()["hits"][0]
    assert best["id"] in FAMILY
    assert "inside" in [one["relation"] for claim in best["claims"] for row in claim["chart"] for one in row["ranges"]]


@pytest.mark.parametrize(("route", "body"), [("novelty", EXAMPLE), ("clearance", PRODUCT)])
def test_charts_export_as_a_workbook_and_as_a_word_document(api, route, body):
    best = api.post(f"/v1/{route}", json=body).json()["hits"][0]["id"]
    book, word = (
        io.BytesIO(api.post(f"/v1/{route}/export?format={kind}", json=body).content) for kind in ("xlsx", "docx")
    )
    assert openpyxl.load_workbook(book)["Chart"]["A2"].value.startswith(best)
    assert any(paragraph.text.startswith(best) for paragraph in docx.Document(word).paragraphs)
