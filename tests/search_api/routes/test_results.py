"""Answer sets, projects and alerts through a real service."""

import pytest

from tests.served import note, served

WRITER, READER = "w" * 20, "r" * 20
AS_READER = {"authorization": f"Bearer {READER}"}


@pytest.fixture(scope="module")
def keyed(servers, scratch):
    with served(scratch, write_keys=WRITER, read_keys=READER) as service:
        yield service


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("facets", {"query": "battery", "size": 101}, "100"),
        ("facets", {"query": "battery", "facets": ["colour"]}, "applicant"),
        ("families", {"query": "battery", "cursor": "x"}, "cursor"),
        ("families", {"query": "#1"}, "project"),
        ("histogram", {"query": "*", "unit": "nm", "edges": [2, 1]}, "greater"),
        ("histogram", {"query": "*", "unit": "nm", "edges": [1e300]}, "cannot count"),
        ("export", {"query": "clams:x"}, "claims"),
        ("projects", {"name": "a/b"}, "slash"),
        ("projects", {"name": ".."}, "dots"),
        ("alerts", {"name": "a"}, "either"),
        ("alerts", {"name": "a", "query": "x", "novelty": {"claim": "A plate."}}, "either"),
        ("alerts", {"name": "a", "dialect": "ppubs", "novelty": {"claim": "A plate."}}, "alone"),
        ("alerts", {"name": "a", "query": "(x"}, "bracket"),
    ],
)
def test_a_faulty_request_is_told_why(api, path, body, cause):
    answer = api.post(f"/v1/{path}", json=body)
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


def test_an_export_is_a_named_file_of_all_hits(api):
    answer = api.post("/v1/export", json={"query": "*", "format": "jsonl"})
    assert answer.headers["content-disposition"] == 'attachment; filename="hits.jsonl"'
    assert len(answer.content.splitlines()) == 20


@pytest.mark.parametrize(("kind", "body"), [("projects", {}), ("alerts", {"query": "plate"})])
def test_a_key_sees_only_its_own_and_may_be_read_only(keyed, kind, body):
    api, path, body = keyed.api, f"/v1/{kind}", body | {"name": "Müller #7?"}
    own = f"{path}/M%C3%BCller%20%237%3F"
    assert api.post(path, json=body, headers=AS_READER).status_code == 201
    assert (api.get(path).json(), api.get(own).status_code, api.delete(own).status_code) == ([], 404, 404)
    assert [api.post(path, json=body).status_code for _ in range(2)] == [201, 409]
    assert api.delete(own).status_code == 200
    assert api.get(own, headers=AS_READER).json()["name"] == "Müller #7?"


def test_another_keys_sets_cannot_be_searched(keyed):
    keyed.api.post("/v1/projects", json={"name": "secret"}, headers=AS_READER).raise_for_status()
    keyed.api.post("/v1/projects/secret/sets", json={"query": "plate"}, headers=AS_READER).raise_for_status()
    search = {"query": "#1", "project": "secret"}
    assert keyed.api.post("/v1/search", json=search, headers=AS_READER).status_code == 200
    assert keyed.api.post("/v1/search", json=search).status_code == 404


def test_alerts_list_what_a_job_added(keyed):
    keyed.ingest([note("before")])
    subjects = {"query": {"query": "copper"}, "claim": {"novelty": {"claim": "A plate of copper.", "size": 1}}}
    for name, subject in subjects.items():
        keyed.api.post("/v1/alerts", json={"name": name} | subject).raise_for_status()
    job = keyed.ingest([note("before"), note("after"), note("other", "A gear has teeth.")])
    for name in subjects:
        [addition] = keyed.api.get(f"/v1/alerts/{name}").json()["additions"]
        assert (addition["job"], [hit["id"] for hit in addition["hits"]]) == (job["id"], ["after"])
    assert "Note after" in keyed.run("alert", "show", "query").stdout
    for name in subjects:
        keyed.api.delete(f"/v1/alerts/{name}").raise_for_status()
