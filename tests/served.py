"""Drives a real `priorlight serve` from outside."""

import json
import os
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager

import httpx2
import psutil

from priorlight.settings import Settings
from priorlight.store import indices
from priorlight.store.store import Store

COMMAND = [sys.executable, "-m", "priorlight"]
OWN_SERVERS = {"engine_url": "", "engine_password": "", "engine_api_key": "", "redis_url": ""}
"""Settings that make a service start servers of its own, which a test may kill."""


def new_prefix():
    return f"test_{uuid.uuid4().hex[:12]}"


def eventually(look, seconds=180):
    """The first true value of `look()`."""
    deadline = time.monotonic() + seconds
    while not (value := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def note(name, text="A plate of copper is 5 mm thick."):
    return {"id": name, "title": f"Note {name}", "claims": ["1. A plate."], "description": [text]}


class Service:
    def __init__(self, scratch, **settings):
        prefix = new_prefix()
        self.home = scratch / prefix
        settings = {"home": self.home, "index_prefix": prefix, "workers": 1} | settings
        self.prefix = settings["index_prefix"]
        self.environment = os.environ | {f"PRIORLIGHT_{name.upper()}": str(value) for name, value in settings.items()}

    def start(self):
        self.process = subprocess.Popen(
            [*COMMAND, "serve", "--port", "0"], env=self.environment, stdout=subprocess.PIPE, text=True
        )
        with self.process.stdout as output:
            self.url = output.readline().removeprefix("Serving at ").strip()
        assert self.url, "serve did not start"
        key = self.environment.get("PRIORLIGHT_WRITE_KEYS", "").partition(",")[0]
        headers = {"authorization": f"Bearer {key}"} if key else {}
        self.api = httpx2.Client(base_url=self.url, headers=headers, timeout=300, trust_env=False)

    def stop(self):
        self.api.close()
        self.process.terminate()
        return self.process.wait(120)

    def run(self, *arguments, **options):
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False, **options)

    def children(self, word=""):
        """The processes that this service started whose command line has the word, without their guards."""
        found = [(child, " ".join(child.cmdline())) for child in psutil.Process(self.process.pid).children(True)]
        return [child for child, command in found if word in command and not (word and "guard.py" in command)]

    def store(self):
        """Direct access to this service's indices."""
        own = json.loads((self.home / "address").read_text())["environment"].get("PRIORLIGHT_ENGINE_URL")
        return Store(Settings(index_prefix=self.prefix, **({"engine_url": own} if own else {})))

    def submit(self, records):
        content = records if isinstance(records, bytes) else lines(records)
        return self.api.post("/v1/ingest", files={"file": ("notes.jsonl", content)}).raise_for_status().json()["id"]

    def job(self, job_id):
        return self.api.get(f"/v1/jobs/{job_id}").json()

    def finish(self, job_id):
        return eventually(lambda: (job := self.job(job_id)).get("state") in ("done", "failed") and job)

    def ingest(self, records):
        return self.finish(self.submit(records))

    def search(self, query):
        return self.api.post("/v1/search", json={"query": query, "size": 1000}).raise_for_status().json()

    def found(self, query):
        return {hit["id"] for hit in self.search(query)["hits"]}

    def vectors_agree(self):
        return self.api.post("/v1/verify").raise_for_status().json()["agrees"]


@contextmanager
def served(scratch, **settings):
    (service := Service(scratch, **settings)).start()
    try:
        yield service
    finally:
        service.stop()
        if settings.get("engine_url") != "":
            indices.drop(Store(Settings(index_prefix=service.prefix)).engine)


def counts(job):
    return job["state"], job["indexed"], job["unchanged"], job["rejected_count"]
