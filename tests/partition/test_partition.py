"""A worker on another host, which sees none of the service's files, shares a job and is cut off in the middle."""

import json
import os
import select
import socket
import socketserver
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

from tests.served import COMMAND, OWN_SERVERS, counts, eventually, note, served
from tests.stand_in import running

NEAR = "192.0.2.1"


class Relay(socketserver.BaseRequestHandler):
    """Lets the far host reach a server that listens on loopback."""

    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target)) as upstream, suppress(OSError):
            other = {self.request: upstream, upstream: self.request}
            while data := (ready := select.select(other, [], [])[0][0]).recv(1 << 16):
                self.server.bulks += b"/_bulk" in data
                other[ready].sendall(data)


@contextmanager
def relayed(url):
    server = socketserver.ThreadingTCPServer((NEAR, 0), Relay)
    server.daemon_threads, server.target, server.bulks = True, urlsplit(url).port, 0
    server.url = url.replace(f"127.0.0.1:{server.target}", f"{NEAR}:{server.server_address[1]}")
    with running(server):
        yield server


def set_link(state):
    subprocess.run(["ip", "-n", os.environ["FAR_NAMESPACE"], "link", "set", "far", state], check=True)


def notes(word, count):
    return [note(f"{word}-{number}", f"A {word} is 5 mm thick.") for number in range(count)]


def test_a_remote_worker_shares_a_job_and_survives_a_partition(scratch):
    with served(scratch, **OWN_SERVERS) as service, ExitStack() as exits:
        urls = json.loads((service.home / "address").read_text())["environment"]
        relays = {name: exits.enter_context(relayed(url)) for name, url in urls.items()}
        engine = relays["PRIORLIGHT_ENGINE_URL"]
        hidden = f'mount -t tmpfs none {scratch} && exec "$@"'
        command = ["ip", "netns", "exec", os.environ["FAR_NAMESPACE"], "sh", "-c", hidden, "-", *COMMAND, "worker"]
        far = subprocess.Popen(command, env=service.environment | {name: relays[name].url for name in relays})
        exits.enter_context(far)
        exits.callback(far.terminate)

        job = service.submit(notes("lever", 6000))
        eventually(lambda: engine.bulks)
        set_link("down")
        assert service.job(job)["state"] == "running"
        assert counts(service.finish(job)) == ("done", 6000, 0, 0)

        set_link("up")
        for local in service.children("priorlight worker"):
            local.suspend()
            exits.callback(local.resume)
        assert counts(service.ingest(notes("spring", 400))) == ("done", 400, 0, 0)
        assert service.search("lever OR spring")["total"] == 6400
        assert service.vectors_agree()
