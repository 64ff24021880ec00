"""Whatever dies, each document is indexed once or rejected, and FAISS agrees with the engine."""

import resource
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.served import OWN_SERVERS, counts, eventually, lines, note, served
from tests.stand_in import stand_in

DOCUMENTS = 800

# A real worker, which one document kills and another makes fail in a stage.
FRAGILE_WORKER = """
import os
from priorlight.cli.main import main
from priorlight.enrich import sections

def apply(texts, real=sections.apply):
    for text in texts:
        if text.patent.id == "fatal":
            os.kill(os.getpid(), 9)
        assert text.patent.id != "faulty"
    real(texts)

sections.apply = apply
main()
"""


@pytest.fixture(scope="module")
def service(scratch):
    with served(scratch, batches_in_flight=2, **OWN_SERVERS) as service:
        yield service


def half_done(service, word):
    job = service.submit([note(f"{word}-{number}", f"A {word} is 5 mm thick.") for number in range(DOCUMENTS)])
    assert eventually(lambda: service.job(job)["indexed"]) < DOCUMENTS
    return job


def assert_whole(service, job, word):
    assert counts(service.finish(job)) == ("done", DOCUMENTS, 0, 0)
    assert service.search(word)["total"] == DOCUMENTS
    assert service.vectors_agree()


def kill(processes):
    assert processes
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(("word", "command"), [("lever", "priorlight worker"), ("spring", "redis-server")])
def test_a_job_survives_the_death_of_a_part(service, word, command):
    job = half_done(service, word)
    kill(service.children(command))
    assert_whole(service, job, word)


def test_a_job_survives_the_death_of_the_engine_which_requests_name_meanwhile(service):
    job = half_done(service, "piston")
    kill(engine := service.children("bin/java"))
    eventually(lambda: not running(engine[0]))
    for answer in (service.api.get("/health"), service.api.post("/v1/search", json={"query": "piston"})):
        assert answer.status_code == 503
        assert "search engine" in answer.json()["detail"]
    assert_whole(service, job, "piston")


def test_a_job_survives_the_death_of_everything(service):
    job = half_done(service, "valve")
    kill([psutil.Process(service.process.pid), *service.children()])
    service.stop()
    service.start()
    assert_whole(service, job, "valve")


def test_an_upload_that_does_not_fit_on_the_disk_is_refused_and_leaves_nothing(service):
    server = psutil.Process(service.process.pid)
    limits = server.rlimit(resource.RLIMIT_FSIZE)
    server.rlimit(resource.RLIMIT_FSIZE, (2_000_000, limits[1]))
    try:
        answer = service.api.post("/v1/ingest", files={"file": ("large.jsonl", lines([note("a")]) * 25_000)})
    finally:
        server.rlimit(resource.RLIMIT_FSIZE, limits)
    assert answer.status_code == 503
    assert "could not store the upload" in answer.json()["detail"]
    assert list((service.home / "uploads").iterdir()) == []


def test_a_job_waits_while_the_engines_disk_is_full(service):
    engine, watermarks = service.store().engine, "cluster.routing.allocation.disk.watermark"

    def require_free(space):
        marks = {f"{watermarks}.{mark}": space for mark in ("low", "high", "flood_stage")}
        engine.request("PUT", "/_cluster/settings", {"transient": marks | {"cluster.info.update.interval": "10s"}})

    def is_blocked():
        return "read_only_allow_delete" in str(engine.request("GET", f"/{engine.index('patents')}/_settings"))

    workers = service.children("priorlight worker")
    job = half_done(service, "bearing")
    for worker in workers:
        worker.suspend()
    require_free("900pb")
    eventually(is_blocked)
    for worker in workers:
        worker.resume()
    assert service.api.post("/v1/search", json={"query": "bearing"}).status_code == 200
    assert service.api.post("/v1/ingest", files={"file": ("a.jsonl", lines([note("a")]))}).status_code == 503
    assert service.job(job)["state"] == "running"
    require_free(None)
    assert_whole(service, job, "bearing")


def test_the_servers_have_stopped_when_serve_exits(service):
    children = service.children()
    assert service.stop() == 0
    assert not any(map(running, children))
    service.start()


def test_the_servers_stop_when_serve_is_killed(service):
    children = service.children()
    assert len(children) >= 6
    service.process.kill()
    eventually(lambda: not any(map(running, children)), 60)


def test_a_job_outlasts_an_engine_that_answers_429(servers, scratch):
    refusals = [(429, {"error": {"type": "es_rejected_execution_exception", "reason": "busy"}})] * 30
    with stand_in() as engine, served(scratch, engine_url=engine.url) as service:
        engine.interfere = lambda path: path == "/_bulk" and refusals and refusals.pop()
        assert counts(service.ingest([note("patient")])) == ("done", 1, 0, 0)
        assert refusals == []


def test_a_document_that_kills_its_worker_or_fails_a_stage_is_rejected_alone(servers, scratch):
    with served(scratch, workers=0) as service:
        assert service.api.get("/health").json()["detail"] == "No worker is running."
        waiting = service.submit([note("before"), note("fatal"), note("faulty"), note("after")])
        assert "No worker" in eventually(lambda: service.job(waiting)["error"])
        with subprocess.Popen([sys.executable, "-c", FRAGILE_WORKER, "worker"], env=service.environment) as worker:
            try:
                job = service.finish(waiting)
            finally:
                worker.terminate()
        assert counts(job) == ("done", 2, 0, 2)
        assert [(one["source"][-6:], one["reason"][:17]) for one in job["rejected"]] == [
            ("line 2", "The worker died e"),
            ("line 3", "Enrichment failed"),
        ]
        assert service.found("*") == {"before", "after"}
