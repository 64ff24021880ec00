import pytest


@pytest.mark.parametrize(
    ("query", "edges"),
    [("claims:(10-14 nm)", [10, 10.5, 11, 11.5, 12, 12.5, 13, 13.5, 14, 14.5]), ("claims:(>10 nm)", None)],
)
def test_an_explanation_gives_the_axis_of_each_range(api, query, edges):
    quantities = api.post("/v1/explain", json={"query": query}).json()["quantities"]
    assert quantities == [{"unit": "nm", "of": None, "fields": ["claims"], "edges": edges}]


def test_explaining_a_wrong_query_gives_the_place(api):
    assert api.post("/v1/explain", json={"query": "a clams:b"}).json()["position"] == 2


def test_an_outline_has_each_claims_parents_and_each_class_title(api):
    outline = api.get("/v1/patents/US20990000001A1/outline").json()
    assert [claim["parents"] for claim in outline["claims"]] == [[], [1], [1, 2], []]
    assert "Secondary cells" in outline["ipc_titles"]["H01M10/052"]
