import socket
from contextlib import ExitStack

import httpx2
import pytest

from priorlight.search_api.gate import EXTENSION_ORIGIN
from tests.served import Service, eventually, lines, note, served

WRITE, READ = "write-key-for-the-tests", "read-key-for-the-tests"


@pytest.fixture(scope="module")
def service(servers, scratch):
    limits = {"max_upload_mb": 1, "max_heavy_requests": 2}
    names = {"allowed_hosts": "search.example", "allowed_origins": "https://portal.example"}
    with served(scratch, write_keys=WRITE, read_keys=READ, workers=0, **limits, **names) as service:
        yield service


@pytest.mark.parametrize(
    ("method", "path", "key", "status"),
    [
        ("GET", "/v1/jobs", None, 401),
        ("GET", "/metrics", None, 401),
        ("GET", "/v1/jobs", "a-wrong-key-of-some-length", 401),
        ("GET", "/v1/jobs", READ, 200),
        ("GET", "/openapi.json", None, 200),
        ("POST", "/v1/ingest", READ, 403),
        ("POST", "/v1/reindex", READ, 403),
        ("DELETE", "/v1/patents/a", READ, 403),
        ("DELETE", "/v1/patents/a", WRITE, 404),
    ],
)
def test_a_key_decides_what_a_caller_may_do(service, method, path, key, status):
    headers = {"authorization": f"Bearer {key}"} if key else {}
    assert httpx2.request(method, service.url + path, headers=headers, trust_env=False).status_code == status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:8000"}, 200),
        ({"host": "[::1]:8000"}, 200),
        ({"host": "Search.Example"}, 200),
        ({"host": "rebound.example"}, 421),
        ({"host": "localhost:8000", "origin": "http://localhost:8000"}, 200),
        ({"host": "localhost:8000", "origin": "http://localhost:9000"}, 403),
        ({"origin": "https://portal.example", "sec-fetch-site": "cross-site"}, 200),
        ({"origin": EXTENSION_ORIGIN, "sec-fetch-site": "cross-site"}, 200),
        ({"origin": "chrome-extension://" + "a" * 32}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_other_hosts_and_sites_are_refused(service, headers, status):
    assert service.api.get("/v1/jobs", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("origin", "allowed"), [(EXTENSION_ORIGIN, True), ("https://portal.example", True), ("https://else.example", False)]
)
def test_only_accepted_origins_pass_a_preflight_and_may_read_a_refusal(service, origin, allowed):
    asked = {"access-control-request-method": "POST", "access-control-request-headers": "authorization,content-type"}
    with httpx2.Client(base_url=service.url, headers={"origin": origin}, trust_env=False) as keyless:
        preflight, refusal = keyless.options("/v1/search", headers=asked), keyless.post("/v1/search")
    assert (preflight.is_success, refusal.status_code) == (allowed, 401 if allowed else 403)
    assert refusal.headers.get("access-control-allow-origin") == (origin if allowed else None)


def test_too_large_a_body_is_refused_whether_or_not_its_length_is_stated(service):
    content = lines([note("a")]) * 12_000
    assert service.api.post("/v1/ingest", files={"file": ("a.jsonl", content)}).status_code == 413
    head = b'--b\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\n'
    answer = service.api.post(
        "/v1/ingest", content=iter([head, content]), headers={"content-type": "multipart/form-data; boundary=b"}
    )
    assert (answer.status_code, answer.headers["content-type"]) == (413, "application/problem+json")
    assert list((service.home / "uploads").iterdir()) == []


def test_an_upload_that_is_cut_short_makes_no_job(service):
    body = b'--b\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\n{"id": '
    answer = service.api.post("/v1/ingest", content=body, headers={"content-type": "multipart/form-data; boundary=b"})
    assert answer.status_code == 400
    assert service.api.get("/v1/jobs").json() == []


def test_requests_past_the_limit_of_concurrency_are_refused_at_once(service):
    def status():
        return service.api.post("/v1/search", json={"query": "*"}).status_code

    head = f"POST /v1/search HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {READ}\r\ncontent-length: 9\r\n\r\n"
    address, opened = ("127.0.0.1", service.api.base_url.port), 0
    with ExitStack() as slow_clients:
        while status() != 429:
            assert (opened := opened + 1) < 10
            slow_clients.enter_context(socket.create_connection(address)).send(head.encode())
        assert opened >= 2
    eventually(lambda: status() == 200, 20)


def test_an_open_address_needs_a_key(scratch):
    done = Service(scratch).run("serve", "--host", "0.0.0.0")
    assert done.returncode == 2
    assert "PRIORLIGHT_WRITE_KEYS" in done.stderr
