import json

import pytest

from priorlight import SAMPLES
from priorlight.stack.processes import free_port
from tests.served import Service, lines, note, served


@pytest.fixture(scope="module")
def service(servers, scratch):
    with served(scratch) as service:
        yield service


def test_the_demo_shows_each_kind_of_search_and_leaves_the_users_home_alone(servers, scratch):
    done = (idle := Service(scratch)).run("demo")
    assert done.returncode == 0, done.stderr
    for shown in ("20 indexed", "US99000008B1", "US20990000004A1", "US20990000001A1"):
        assert shown in done.stdout
    assert not idle.home.exists()


def test_ingest_takes_a_folder_and_exits_with_1_if_something_is_rejected(service, tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / 'ü "a".jsonl').write_bytes(lines([note("a")]))
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    done = service.run("ingest", tmp_path, "--json")
    assert (done.returncode, json.loads(done.stdout)["indexed"]) == (0, 1)

    (tmp_path / "b.jsonl").write_bytes(lines([note("b"), {"title": "No id"}]))
    done = service.run("ingest", tmp_path)
    assert (done.returncode, done.stdout) == (1, "1 indexed, 1 unchanged, 1 rejected\n")
    assert "b.jsonl, line 2" in done.stderr


def test_an_operator_sees_deletes_verifies_backs_up_and_restores(service, scratch, tmp_path):
    service.ingest([note("kept", "A bobbin."), note("dropped", "A bobbin.")])
    done = service.run("delete", "dropped", "unknown")
    assert (done.returncode, done.stdout) == (1, "Deleted dropped\n")
    assert service.run("verify").returncode == 0
    documents = json.loads(service.run("status", "--json").stdout)["documents"]
    assert f"priorlight_documents {documents}.0" in service.api.get("/metrics").text
    assert "upload  done" in service.run("jobs", "list").stdout

    assert service.run("backup", tmp_path / "backup.zst").returncode == 0
    with served(scratch, workers=0) as fresh:
        assert fresh.run("restore", tmp_path / "backup.zst").stdout == f"Restored {documents} documents\n"
        assert fresh.found("bobbin") == {"kept"}
        assert fresh.vectors_agree()


def test_a_second_serve_on_one_home_or_port_says_what_to_do(service, scratch):
    assert "already served" in service.run("serve").stderr
    assert "--port" in Service(scratch).run("serve", "--port", service.api.base_url.port).stderr


def test_enrich_needs_no_service_and_keeps_the_order(scratch, samples):
    done = Service(scratch, engine_url="").run("enrich", SAMPLES, "--only", "quantities")
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert [record["id"] for record in records] == [patent.id for patent in samples]
    assert all(record["stages"].keys() == {"quantities"} for record in records)


@pytest.mark.parametrize(
    ("arguments", "settings", "message"),
    [
        (["enrich", SAMPLES, "--only", "quantity"], {}, 'Unknown stage "quantity"'),
        (["enrich", "nowhere.zip"], {}, "does not exist"),
        (["ingest", SAMPLES, "--column", "id"], {}, "FIELD=HEADING"),
        (["status"], {"workers": "many"}, "PRIORLIGHT_WORKERS"),
    ],
)
def test_wrong_usage_exits_with_2_and_names_the_cause(scratch, arguments, settings, message):
    done = Service(scratch, **settings).run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_offline_the_first_start_says_what_it_needs(scratch, tmp_path):
    offline = Service(scratch, engine_url="", cache=tmp_path)
    offline.environment |= {"HTTPS_PROXY": f"http://127.0.0.1:{free_port()}", "NO_PROXY": ""}
    done = offline.run("status")
    assert done.returncode == 1
    assert "Connect to the internet once, or set PRIORLIGHT_ENGINE_URL" in done.stderr
