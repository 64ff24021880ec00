import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from priorlight.errors import ConflictError, InputError, NotFoundError, TooLargeError
from priorlight.patent import Passage, Patent
from priorlight.query.tree import Options
from priorlight.search import projects as module
from priorlight.search.projects import Projects

TEXTS = ["A copper valve.", "A copper pump.", "A steel valve is kept at room temperature."]


@pytest.fixture(scope="module")
def parts(make_store):
    return make_store([Patent(f"n{n}", abstract=[Passage(text)]) for n, text in enumerate(TEXTS)], ("quantities",))


@pytest.fixture
def projects(parts):
    (own := Projects(parts, uuid.uuid4().hex)).create("p", "Valves")
    return own


def test_sets_are_numbered_and_combine_in_both_dialects(projects):
    searches = [
        ("copper", Options(), 2),
        ("pump steel", Options("ppubs"), 2),
        ("#1 AND #2", Options(), 1),
        ("L1 not L3", Options("ppubs"), 1),
        ("#1 ADJ valve", Options(), 1),
    ]
    for query, options, _ in searches:
        projects.add("p", query, options)
    found = [(one.number, one.query, one.total, one.documents) for one in projects.history("p").sets]
    assert found == [(number, query, total, 3) for number, (query, _, total) in enumerate(searches, 1)]


def test_a_set_keeps_its_own_reading_of_approximate_values(projects):
    totals = [projects.add("p", "21-22 °C", Options(approximate=loose)).total for loose in (True, False)]
    assert totals == [1, 0]
    assert projects.add("p", "#1 AND valve", Options()).total == 1
    assert projects.add("p", "#2 AND valve", Options(approximate=True)).total == 0


@pytest.mark.parametrize("query", ["copper AND", "#1", "clams:x"])
def test_a_mistake_takes_no_number(projects, query):
    with pytest.raises(InputError):
        projects.add("p", query, Options())
    assert projects.add("p", "copper", Options()).number == 1


def test_clients_that_add_at_once_get_numbers_of_their_own(projects):
    with ThreadPoolExecutor(8) as pool:
        added = list(pool.map(lambda n: projects.add("p", "copper", Options(), f"client {n}"), range(16)))
    assert sorted(one.number for one in added) == list(range(1, 17))
    assert projects.history("p").sets == sorted(added, key=lambda one: one.number)


def test_a_name_is_taken_once(projects):
    with pytest.raises(ConflictError, match="exists"):
        projects.create("p")
    assert [(one.name, one.description) for one in projects.all()] == [("p", "Valves")]


def test_deleting_leaves_no_query_behind(parts, projects):
    rows = parts.engine.count(index := parts.engine.index("notebooks"), {"match_all": {}})
    projects.add("p", "copper", Options())
    projects.delete("p")
    assert (projects.all(), parts.engine.count(index, {"match_all": {}})) == ([], rows - 1)
    projects.create("p")
    assert projects.add("p", "steel", Options()).number == 1


def test_a_set_for_a_project_that_is_deleted_meanwhile_is_not_kept(parts, projects, monkeypatch):
    rows = parts.engine.count(index := parts.engine.index("notebooks"), {"match_all": {}})
    monkeypatch.setattr(module, "total", lambda *_: projects.delete("p") or 0)
    with pytest.raises(NotFoundError):
        projects.add("p", "copper", Options())
    assert parts.engine.count(index, {"match_all": {}}) == rows - 1


def test_a_full_project_is_refused(projects, monkeypatch):
    monkeypatch.setattr(module, "MOST_SETS", 1)
    projects.add("p", "copper", Options())
    with pytest.raises(TooLargeError):
        projects.add("p", "steel", Options())
