from concurrent.futures import ThreadPoolExecutor

import pytest

from priorlight.enrich.pipeline import enrich
from priorlight.errors import InputError, NotFoundError
from priorlight.patent import Passage, Patent
from priorlight.query.tree import Options
from priorlight.search import alerts as module
from priorlight.search.alerts import Alerts, saved_query
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.projects import Projects
from priorlight.store.backup import read_backup, write_backup
from priorlight.store.patents import Origin
from priorlight.store.vectors import VectorIndex

CLAIM = "A wind turbine blade comprising: a carbon fibre spar; and a lightning receptor at the tip."
BLADE = "The wind turbine blade has a carbon fibre spar, and a lightning receptor at its tip."


def ingest(store, job, sequence, **texts):
    patents = [Patent(name, name.title(), abstract=[Passage(text)]) for name, text in texts.items()]
    enrich(patents, ("quantities", "embeddings"))
    assert not any(store.patents.write([(one, Origin("", job, sequence + n)) for n, one in enumerate(patents)]))
    store.changes.publish()


@pytest.fixture
def alerts(store, tmp_path):
    ingest(store, "first", 100, old="A valve.", blade=BLADE, stub="A device.")
    (own := Alerts(store, VectorIndex(store, tmp_path), "me")).create("a", saved_query(store, "valv*", Options(), None))
    return own


def added(alerts, name="a", after=0):
    return [(one.job, [hit.id for hit in one.hits]) for one in alerts.news(name, after).additions]


def test_each_later_ingestion_lists_its_new_hits_once(store, alerts):
    assert added(alerts) == []
    ingest(store, "second", 200, b="A valve.", pump="A pump.", a="A valving member.")
    ingest(store, "no hits", 300, gear="A gear.")
    ingest(store, "fourth", 400, old="A valve, corrected.", stub="A device with a valve.")
    assert added(alerts) == added(alerts) == [("second", ["a", "b"]), ("fourth", ["stub"])]
    assert (added(alerts, after=1), alerts.news("a", 2).latest) == ([("fourth", ["stub"])], 2)


def test_an_old_job_that_is_retried_is_not_missed(store, alerts):
    ingest(store, "second", 200, new="A valve.")
    alerts.news("a")
    ingest(store, "first", 50, late="A valve.")
    assert added(alerts) == [("second", ["new"]), ("first", ["late"])]


def test_readers_at_once_record_each_addition_once(store, alerts):
    for number in range(3):
        ingest(store, f"job {number}", 200 + number, **{f"n{number}": "A valve."})
    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda _: added(alerts), range(4)))
    assert seen == [[(f"job {number}", [f"n{number}"]) for number in range(3)]] * 4


def test_a_large_ingestion_is_listed_whole(store, alerts, monkeypatch):
    monkeypatch.setattr(module, "HITS_SHOWN", 1)
    monkeypatch.setattr(module, "_MOST_IN_ADDITION", 2)
    ingest(store, "second", 200, a="A valve.", b="A valve.", c="A valve.")
    assert [(one.total, len(one.hits)) for one in alerts.news("a").additions] == [(2, 1), (1, 1)]
    assert [hit.id for number in (1, 2) for hit in alerts.addition("a", number).hits] == ["a", "b", "c"]
    with pytest.raises(NotFoundError, match="no addition 3"):
        alerts.addition("a", 3)


def test_an_alert_outlives_the_project_whose_sets_it_names(store, alerts):
    (projects := Projects(store, "me")).create("p")
    projects.add("p", "gear pump", Options("ppubs"))
    projects.add("p", "#1 NOT valve", Options())
    alerts.create("sets", saved_query(store, "#2", Options(), projects.sets("p")))
    projects.delete("p")
    ingest(store, "second", 200, gear="A gear.", both="A pump with a valve.")
    assert added(alerts, "sets") == [("second", ["gear"])]
    assert [one.name for one in alerts.all()] == ["a", "sets"]


def test_a_restored_alert_goes_on_where_it_was(store, alerts, make_store, tmp_path):
    ingest(store, "second", 200, read="A valve.")
    alerts.news("a")
    ingest(store, "third", 300, unread="A valve.")
    write_backup(store, tmp_path / "backup")
    read_backup(other := make_store(), tmp_path / "backup")
    assert added(Alerts(other, VectorIndex(other, tmp_path), "me")) == [("second", ["read"]), ("third", ["unread"])]


def test_a_claim_lists_the_nearest_of_each_ingestion_and_looks_again_at_a_new_copy(store, alerts):
    alerts.create("claim", NoveltyRequest(claim=CLAIM, size=1))
    assert added(alerts, "claim") == []
    ingest(store, "second", 200, pump="A pump has a piston.", rotor="The turbine blade has a carbon fibre spar.")
    ingest(store, "third", 300, stub=BLADE, gear="A gear has teeth.")
    assert added(alerts, "claim") == added(alerts, "claim") == [("second", ["rotor"]), ("third", ["stub"])]
    assert alerts.addition("claim", 2).hits[0].disclosed == 3


@pytest.mark.parametrize("fault", [{"filter": "clams:x"}, {"document": "old"}])
def test_a_faulty_claim_is_refused_at_once(alerts, fault):
    with pytest.raises(InputError):
        alerts.create("claim", NoveltyRequest(claim=CLAIM, **fault))
    assert [one.name for one in alerts.all()] == ["a"]
