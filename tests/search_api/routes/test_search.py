import json
import re
from pathlib import Path

import pytest

from priorlight.query.names import CODES

PAGE = (Path(__file__).parents[3] / "docs" / "queries.md").read_text()
TABLES = re.findall(r"^\| (?:Example|priorlight) \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
EXAMPLES = [
    query for table in TABLES for row in table.splitlines() for query in re.findall("`(.+?)`", row.split("|")[1])
]


def test_every_example_of_the_reference_has_hits_with_evidence(api):
    answers = {query: api.post("/v1/search", json={"query": query, "size": 1}).json() for query in EXAMPLES}
    assert len(answers) > 60
    assert [query for query, answer in answers.items() if not answer.get("total")] == []
    assert [query for query, answer in answers.items() if not answer["hits"][0]["evidence"]] == ["*"]


def test_the_reference_lists_exactly_the_field_codes():
    assert re.search(r"The codes are `(.+?)`", PAGE, re.DOTALL)[1].split() == list(CODES)


def test_a_mistake_is_a_400_with_its_position(api):
    answer = api.post("/v1/search", json={"query": "cell clams:battery"})
    assert (answer.status_code, answer.json()["position"]) == (400, 5)
    assert 'Did you mean "claims"?' in answer.json()["detail"]


@pytest.mark.parametrize("wrong", [{"size": 1001}, {"dialect": "stn"}, {"sort": "title"}, {"cursor": "x"}])
def test_a_wrong_option_is_refused(api, wrong):
    assert api.post("/v1/search", json={"query": "cell"} | wrong).status_code in (400, 422)


def test_the_command_prints_a_table_or_the_same_json_as_the_route(sample_service):
    query = "id:US20990000007 closed(150-200 K)"
    answer = sample_service.api.post("/v1/search", json={"query": query}).json()
    assert json.loads(sample_service.run("search", query, "--json").stdout) == answer
    table = " ".join(sample_service.run("search", "-", input=query).stdout.split())
    assert table.startswith("1 hit for")
    assert f"[{answer['hits'][0]['evidence'][0]['marks'][0]['text']}]" in table


def test_the_command_points_at_a_mistake(sample_service):
    run = sample_service.run("search", "a AND (b OR c")
    assert (run.returncode, run.stderr.splitlines()[-2:]) == (2, ["  a AND (b OR c", "        ^"])
