import re

import pytest


def test_the_example_of_each_request_that_stores_nothing_works_on_the_samples(api):
    document, tried = api.get("/openapi.json").json(), set()
    for path, methods in document["paths"].items():
        content = methods.get("post", {}).get("requestBody", {}).get("content", {}).get("application/json")
        if content and "{" not in path and path not in ("/v1/projects", "/v1/alerts"):
            schema = content["schema"]
            named = document["components"]["schemas"].get(schema.get("$ref", "").rpartition("/")[2], {})
            examples = [one["value"] for one in content.get("examples", {}).values()]
            examples += schema.get("examples", []) + named.get("examples", [])
            by_field = {
                name: one["examples"][0] for name, one in named.get("properties", {}).items() if "examples" in one
            }
            for example in examples or [by_field]:
                answer = api.post(path, json=example)
                assert answer.status_code == 200, (path, answer.text)
                assert b'"hits":[]' not in answer.content, (path, example)
            tried.add(path)
    assert {"/v1/search", "/v1/novelty", "/v1/enrich"} <= tried


def test_the_openapi_page_loads_nothing_from_other_hosts(api):
    links = re.findall(r'(?:src|href)="([^"]+)"', api.get("/docs").text)
    assert links
    assert all(link.startswith("/") and api.get(link).status_code == 200 for link in links)


@pytest.mark.parametrize("written", ["US99000001B2", "us 99,000,001 b2", "US99000001"])
def test_a_patent_is_found_however_its_number_is_written(api, written):
    record = api.get(f"/v1/patents/{written}").json()
    assert record["id"] == "US99000001B2"
    assert record["keywords"]
    assert record["ipc_predicted"]["subclass"]
    assert all(passage["section"] for passage in record["description"])


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "detail"),
    [
        ("GET", "/v1/patents/US99000001A1", None, 404, "No document"),
        ("GET", "/v1/jobs/none", None, 404, "No job"),
        ("GET", "/v1/nothing", None, 404, "Not Found"),
        ("POST", "/v1/search", {"query": "a", "size": 1001}, 400, "size"),
        ("POST", "/v1/ingest", {"path": "patents.zip"}, 400, "multipart/form-data"),
    ],
)
def test_faults_are_problem_details(api, method, path, body, status, detail):
    answer = api.request(method, path, json=body)
    assert (answer.status_code, answer.headers["content-type"]) == (status, "application/problem+json")
    assert detail in answer.json()["detail"]


def test_any_text_is_enriched_without_being_stored(api):
    record = api.post("/v1/enrich?only=quantities", json={"description": ["Cooled to -100 °C."]}).json()
    assert record["description"][0]["quantities"][0]["low"] == 173.15
    assert api.get(f"/v1/patents/{record['id']}").status_code == 404


def test_keywords_can_come_from_the_claims_alone(api):
    whole, claims = (api.get(f"/v1/patents/US99000001B2?keywords={part}").json() for part in ("document", "claims"))
    assert 0 < len(claims["keywords"]) < len(whole["keywords"])
