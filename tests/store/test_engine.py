import ssl

import pytest
import trustme

from priorlight.errors import ConflictError, UnavailableError
from priorlight.settings import Settings
from priorlight.stack.processes import free_port
from priorlight.store.engine import Engine
from priorlight.store.store import Store
from tests.served import counts, note, served
from tests.stand_in import stand_in


def test_the_whole_service_works_through_the_official_client_with_tls_and_an_api_key(servers, scratch, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with (
        stand_in("ApiKey c2VjcmV0", tls) as engine,
        served(
            scratch, engine_url=engine.url, engine_api_key="c2VjcmV0", engine_ca_file=tmp_path / "ca.pem"
        ) as service,
    ):
        assert counts(service.ingest([note("a"), note("b", "A rod is 9 mm long.")])) == ("done", 2, 0, 0)
        assert service.found("copp* NEAR5 4-6 mm") == {"a"}
        first = service.api.post("/v1/search", json={"query": "*", "size": 1}).json()
        second = service.api.post("/v1/search", json={"query": "*", "size": 1, "cursor": first["cursor"]}).json()
        assert {first["hits"][0]["id"], second["hits"][0]["id"]} == {"a", "b"}
        assert service.api.post("/v1/novelty", json={"claim": "A thick copper plate."}).json()["hits"][0]["id"] == "a"
        assert any("/_pit" in path for _, path, _ in engine.requests)
        with pytest.raises(UnavailableError, match="does not answer"):
            Engine(Settings(engine_url=engine.url, engine_api_key="c2VjcmV0")).request("GET", "/_cluster/health")


def test_a_password_is_sent_and_a_wrong_one_is_named(servers):
    with stand_in("Basic ZWxhc3RpYzpyaWdodA==") as engine:
        assert "status" in Engine(Settings(engine_url=engine.url, engine_password="right")).request(
            "GET", "/_cluster/health"
        )
        with pytest.raises(UnavailableError, match="401 security_exception"):
            Store(Settings(engine_url=engine.url, engine_password="wrong")).prepare()


@pytest.mark.parametrize(
    "fault",
    [
        {"timed_out": True},
        {"_shards": {"failed": 1}},
        {"_shards": {"failed": 1, "failures": [{"reason": {"type": "io_exception", "reason": "bad sector"}}]}},
    ],
)
def test_a_partial_answer_is_an_error(servers, fault):
    with stand_in() as engine:
        engine.interfere = lambda _: (200, {"hits": {"total": {"value": 3}, "hits": []}} | fault)
        with pytest.raises(UnavailableError):
            Engine(Settings(engine_url=engine.url)).count("any", {"match_all": {}})


def test_an_engine_that_is_down_is_named():
    with pytest.raises(UnavailableError, match="search engine does not answer"):
        Engine(Settings(engine_url=f"http://127.0.0.1:{free_port()}")).refresh("any")


def test_data_of_a_newer_format_is_refused(store):
    store.engine.request("PUT", f"/{store.patents.index}/_mapping", {"_meta": {"format": 99}})
    with pytest.raises(ConflictError, match=r"format 99.*Upgrade"):
        store.prepare()
