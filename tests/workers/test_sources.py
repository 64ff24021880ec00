import shelve
import time
from datetime import UTC, date, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from priorlight.errors import InputError
from priorlight.settings import Settings
from priorlight.workers.sources.config import read_sources
from tests.served import counts, eventually, lines, note, served
from tests.stand_in import running

FIRST_DAY = date.today() - timedelta(14)
YEARLY = "0 0 1 1 *"


class Office(BaseHTTPRequestHandler):
    """Serves `files`. A path in `moods` first meets each of its moods in turn."""

    def log_message(self, *_):
        pass

    def reply(self, status, content=b"", length=None, **headers):
        self.send_response(status)
        for name, value in (headers | {"content-length": length or len(content)}).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(content)

    def do_GET(self):
        self.server.seen.append((self.path, self.headers, time.monotonic()))
        content, mood = self.server.files.get(self.path), next(self.server.moods.get(self.path, iter(())), None)
        if content is None:
            self.reply(404)
        elif isinstance(content, str):
            self.reply(302, location=content)
        elif mood == "busy":
            self.reply(429, retry_after=2)
        elif mood == "breaks off":
            self.reply(200, content[:40], len(content), etag='"v1"')
        elif self.headers["if-range"] == '"v1"':
            self.reply(206, content[int(self.headers["range"][6:-1]) :], etag='"v1"')
        else:
            self.reply(200, content, etag='"v1"')


def new_office():
    server = ThreadingHTTPServer(("127.0.0.1", 0), Office)
    server.files, server.moods, server.seen, server.url = {}, {}, [], f"http://127.0.0.1:{server.server_port}"
    return running(server)


@pytest.fixture(scope="module")
def office():
    with new_office() as server:
        yield server


@pytest.fixture(scope="module")
def service(servers, scratch, office, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    (inbox := folder / "inbox").mkdir()
    (folder / "sources.toml").write_text(f"""
        inbox = {{cron = "{YEARLY}", folder = "{inbox}", settle_seconds = 2}}
        weekly = {{cron = "{YEARLY}", url = "{office.url}/{{date:%y%m%d}}.jsonl", since = {FIRST_DAY}, every_days = 7}}
        [listed]
        cron = "{YEARLY}"
        listing = "{office.url}/files/"
        match = "*.jsonl"
        key_header = "x-key"
        key_variable = "PRIORLIGHT_OFFICE_KEY"
    """)
    with served(scratch, sources=folder / "sources.toml", office_key="secret") as service:
        service.inbox = inbox
        yield service


def run(service, name):
    return service.finish(service.api.post(f"/v1/sources/{name}/run").raise_for_status().json()["id"])


def test_half_written_files_wait_and_finished_ones_are_read_once(service):
    (service.inbox / "a.jsonl").write_bytes(lines([note("a")]))
    (service.inbox / "c.jsonl.part").write_bytes(b'{"id": "c", ')
    time.sleep(2)
    (growing := service.inbox / "b.jsonl").write_bytes(b'{"id": "b", ')
    job = service.api.post("/v1/sources/inbox/run").json()["id"]
    while service.job(job)["state"] != "done":
        growing.touch()
    assert counts(service.job(job)) == ("done", 1, 0, 0)
    growing.write_bytes(lines([note("b")]))
    time.sleep(2)
    assert run(service, "inbox")["files"] == [str(growing)]
    assert run(service, "inbox")["files"] == []
    assert (service.inbox / "a.jsonl").exists()


def test_every_date_since_the_first_is_fetched_and_a_late_one_when_it_appears(service, office):
    paths = [f"/{FIRST_DAY + timedelta(days):%y%m%d}.jsonl" for days in (0, 7, 14)]
    office.files |= {path: lines([note(path[1:7])]) for path in paths[::2]}
    assert counts(run(service, "weekly")) == ("done", 2, 0, 0)
    office.files[paths[1]] = lines([note("late")])
    assert run(service, "weekly")["files"] == [office.url + paths[1]]


def test_downloads_resume_wait_when_told_to_and_keep_the_key_at_home(service, office):
    with new_office() as mirror:
        mirror.files["/moved.jsonl"] = lines([note("moved")])
        office.files |= {
            "/files/": b'<a href="../">up</a><a href="1.jsonl">1</a><a href="2.jsonl">2</a><a href="3.jsonl">3</a>',
            "/files/1.jsonl": lines([note("resumed")]),
            "/files/2.jsonl": f"{mirror.url}/moved.jsonl",
        }
        office.moods["/files/1.jsonl"] = iter(["busy", "breaks off"])
        job = run(service, "listed")
    assert counts(job) == ("failed", 2, 0, 0)
    assert "3.jsonl" in job["error"]
    busy, broken, resumed = (request for request in office.seen if request[0] == "/files/1.jsonl")
    assert broken[2] - busy[2] >= 2
    assert (resumed[1]["range"], resumed[1]["x-key"]) == ("bytes=40-", "secret")
    assert "x-key" not in mirror.seen[0][1]

    office.files["/files/3.jsonl"] = lines([note("third")])
    assert counts(run(service, "listed")) == ("done", 1, 0, 0)


def test_the_scheduler_makes_up_for_a_run_that_it_missed(service):
    last_runs = service.home / "scheduler" / "last-runs"
    eventually(lambda: list(last_runs.parent.glob("last-runs*")))
    service.stop()
    with shelve.open(last_runs, writeback=True) as saved:
        saved["entries"]["inbox"].last_run_at = datetime.now(UTC) - timedelta(400)
    (service.inbox / "d.jsonl").write_bytes(lines([note("d", "A missed porcupine.")]))
    time.sleep(2)
    service.start()
    eventually(lambda: service.found("porcupine"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('a = {cron = "weekly", folder = "x"}', "a.cron.*no cron time"),
        ('a = {cron = "0 0 * * *"}', "exactly one of"),
        ('a = {cron = "0 0 * * *", url = "https://office.example/x.zip"}', "needs a date"),
        ('a = {cron = "0 0 * * *", listing = "file:///etc"}', "a.listing"),
        ('a = {cron = "0 0 * * *", folder = "x", mach = "*"}', "a.mach"),
        ("\n[a", "sources.toml"),
    ],
)
def test_a_mistake_in_the_sources_file_is_named(tmp_path, text, message):
    (tmp_path / "sources.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_sources(Settings(home=tmp_path))
