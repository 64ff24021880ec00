import json
from base64 import b64decode
from dataclasses import replace

import pytest

from tests.served import counts, eventually, lines, note, served


@pytest.fixture(scope="module")
def service(servers, scratch):
    with served(scratch, workers=2, batches_in_flight=3) as service:
        yield service


def record(service, name):
    return service.api.get(f"/v1/patents/{name}").raise_for_status().json()


def test_one_broken_document_in_a_thousand_is_rejected_with_its_place(service):
    notes = [note(f"many-{number}", "A gasket.") for number in range(999)]
    job = service.ingest(lines(notes[:500]) + b'{"id": "torn\n' + lines(notes[500:]))
    assert counts(job) == ("done", 999, 0, 1)
    assert "line 501" in job["rejected"][0]["source"]
    assert service.search("gasket")["total"] == 999
    assert b64decode(json.loads(service.api.get(f"/v1/jobs/{job['id']}/rejected").text)["content"]) == b'{"id": "torn'
    eventually(lambda: not (service.home / "uploads" / job["id"]).exists())


def test_the_same_file_changes_nothing_and_a_correction_replaces(service):
    assert counts(service.ingest([note("same", "A zeolite."), note("other")])) == ("done", 2, 0, 0)
    assert counts(service.ingest([note("same", "A zeolite."), note("other")])) == ("done", 0, 2, 0)
    assert counts(service.ingest([note("same", "A kaolin."), note("other")])) == ("done", 1, 1, 0)
    assert (service.found("zeolite"), service.found("kaolin")) == (set(), {"same"})
    assert service.vectors_agree()


def test_the_later_of_two_copies_in_a_file_stays_however_often_it_is_read(service):
    notes = [note("twice", "Draft."), *(note(f"between-{number}") for number in range(250)), note("twice", "Final.")]
    for _ in range(2):
        service.ingest(notes)
        assert record(service, "twice")["description"][0]["text"] == "Final."


def test_two_jobs_with_the_same_documents_index_each_once(service):
    notes = [note(f"shared-{number}", "A flywheel.") for number in range(250)]
    first, second = service.submit(notes), service.submit(notes)
    assert (counts(service.finish(first)), counts(service.finish(second))) == (("done", 250, 0, 0), ("done", 0, 250, 0))
    assert service.search("flywheel")["total"] == 250


@pytest.mark.parametrize("together", [True, False])
def test_parts_of_a_document_join_and_never_wipe_out_its_text(service, together):
    name = f"parts-{together}"
    parts = [{"claims": ["1. A sieve."]}, {"description": ["It sifts."]}, {"title": "Sieve", "ipc": ["B07B1/00"]}]
    for file in [parts] if together else [[part] for part in parts]:
        assert counts(service.ingest([{"id": name} | part for part in file])) == ("done", len(file), 0, 0)
    joined = record(service, name)
    assert [joined["claims"][0]["text"], joined["description"][0]["text"]] == ["1. A sieve.", "It sifts."]
    assert (joined["title"], joined["ipc"]) == ("Sieve", ["B07B1/00"])


@pytest.mark.parametrize("document", [note("gone/1"), {"id": "gone/1", "abstract": "An abstract alone."}])
def test_a_deleted_document_vanishes_and_can_come_back(service, document):
    service.ingest([document])
    assert service.api.delete("/v1/patents/gone/1").json() == {"deleted": "gone/1"}
    assert service.api.get("/v1/patents/gone/1").status_code == 404
    assert service.vectors_agree()
    assert counts(service.ingest([document])) == ("done", 1, 0, 0)


def test_a_retried_job_goes_on_and_does_not_overwrite_a_later_one(service):
    ahead = service.submit([note(f"ahead-{number}") for number in range(400)])
    old = service.submit([note("raced", "Old."), note("only-in-old")])
    assert service.api.post(f"/v1/jobs/{old}/cancel").status_code == 202
    assert "Cancelled" in service.finish(old)["error"]
    assert service.api.post(f"/v1/jobs/{ahead}/retry").status_code == 409
    service.ingest([note("raced", "New.")])
    assert counts(json.loads(service.run("jobs", "retry", old, "--json").stdout)) == ("done", 1, 1, 0)
    assert record(service, "raced")["description"][0]["text"] == "New."


def test_a_stale_stage_is_warned_of_and_runs_again(servers, scratch):
    with served(scratch) as service:
        service.ingest([note("aged")])
        store = service.store()
        patent, origin = store.patents.copies(["aged"])["aged"]
        patent.description[0].quantities.clear()
        store.patents.write([(replace(patent, stages=patent.stages | {"quantities": "earlier"}), origin)])
        store.changes.publish()
        assert any("enriched again" in warning for warning in service.search("5 mm")["warnings"])
        service.stop()
        service.start()
        eventually(lambda: service.found("5 mm") == {"aged"})

        before = store.engine.request("GET", f"/_alias/{store.patents.index}")
        job = service.api.post("/v1/reindex").json()["id"]
        while service.job(job)["state"] in ("queued", "running"):
            assert service.found("5 mm") == {"aged"}
        assert counts(service.job(job)) == ("done", 1, 0, 0)
        assert store.engine.request("GET", f"/_alias/{store.patents.index}").keys() != before.keys()
        assert counts(service.ingest([note("aged"), note("young")])) == ("done", 1, 1, 0)
        assert service.vectors_agree()
