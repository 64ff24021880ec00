"""A server in front of the tests' engine. It speaks as Elasticsearch 9 does, and can be told to misbehave."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2

from priorlight.settings import settings
from priorlight.store.engine import Engine


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def _answer(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        server = self.server
        server.requests.append((self.command, self.path, self.headers))
        if server.authorization and self.headers.get("authorization") != server.authorization:
            return 401, {"error": {"type": "security_exception", "reason": "unable to authenticate"}}
        if self.path == "/":
            return 200, {"version": {"number": "9.2.0", "build_flavor": "default"}}
        if "point_in_time" in self.path:
            return 400, {"error": f"no handler found for uri [{self.path}]"}
        if "compatible-with=9" not in self.headers["accept"]:
            return 400, {"error": "this did not come through the official client"}
        return server.interfere(self.path) or self._forward(self.path, body)

    def _forward(self, path, body):
        if self.server.is_opensearch:
            path = re.sub(r"/_pit\b", "/_search/point_in_time", path)
            if path == "/_search/point_in_time":
                body = json.dumps({"pit_id": [json.loads(body)["id"]]})
        headers = {"content-type": "application/json"}
        answer = self.server.engine.request(self.command, path, content=body, headers=headers)
        content = answer.json()
        if "point_in_time" in path and "pit_id" in content:
            content["id"] = content.pop("pit_id")
        return answer.status_code, content

    def do_GET(self):
        status, answer = self._answer()
        content = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("x-elastic-product", "Elasticsearch")
        self.send_header("content-type", "application/vnd.elasticsearch+json;compatible-with=9")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_PUT = do_DELETE = do_GET


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def stand_in(authorization=None, tls=None):
    """Set `.interfere` to a function from a path to the status and body to answer with, or to None."""
    server, real = ThreadingHTTPServer(("127.0.0.1", 0), _Handler), settings()
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
    server.authorization, server.requests, server.interfere = authorization, [], lambda _: None
    server.is_opensearch = Engine(real).is_opensearch
    login = real.engine_password and (real.engine_username, real.engine_password.get_secret_value())
    client = httpx2.Client(base_url=real.engine_url.get_secret_value(), auth=login, timeout=300, trust_env=False)
    with client as server.engine, running(server):
        yield server
