"""The connection to Elasticsearch or OpenSearch, and the few places where the two differ."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, cast
from urllib.parse import urlencode

import elastic_transport
import elasticsearch
import pydantic_core
from elastic_transport.client_utils import basic_auth_to_header

from priorlight.errors import UnavailableError
from priorlight.settings import Settings

type Json = dict[str, Any]

_JSON, _LINES = "application/json", "application/x-ndjson"
_TIMEOUT_SECONDS = 300
_BULK_BYTES = 20_000_000  # the engine refuses a request of 100 MB


class EngineError(UnavailableError):
    """The engine refused a request. `kind` is its own name for the root cause."""

    def __init__(self, status: int, answer: object) -> None:
        error = answer.get("error", answer) if isinstance(answer, dict) else answer
        cause: Json = error if isinstance(error, dict) else {"reason": error}
        cause = (cause.get("root_cause") or [cause])[0]
        self.status = status
        self.kind: str = cause.get("type", "error")
        self.reason = str(cause.get("reason"))
        super().__init__(f"The search engine answered {status} {self.kind}: {self.reason}")


class Engine:
    def __init__(self, settings: Settings) -> None:
        if settings.engine_url is None:
            raise UnavailableError("No search engine is configured. Set PRIORLIGHT_ENGINE_URL.")
        key, password = settings.engine_api_key, settings.engine_password
        options: Json = {"ca_certs": str(settings.engine_ca_file)} if settings.engine_ca_file else {}
        self.prefix = settings.index_prefix
        self._headers = {"accept": _JSON}
        if key:
            self._headers["authorization"] = f"ApiKey {key.get_secret_value()}"
        elif password:
            credentials = (settings.engine_username, password.get_secret_value())
            self._headers["authorization"] = basic_auth_to_header(credentials)
        self._client = elasticsearch.Elasticsearch(
            settings.engine_url.get_secret_value().split(","),
            request_timeout=_TIMEOUT_SECONDS,
            connections_per_node=48,
            **options,
        )

    def index(self, name: str) -> str:
        """The full name of one of this installation's indices."""
        return f"{self.prefix}-{name}"

    @cached_property
    def is_opensearch(self) -> bool:
        about = self._send("GET", "/", None, _JSON, official=False)
        return bool(about["version"].get("distribution") == "opensearch")

    def _send(self, method: str, target: str, body: bytes | None, mimetype: str, *, official: bool) -> Json:
        """The official client refuses OpenSearch, which therefore gets that client's transport alone."""
        headers = self._headers | ({"content-type": mimetype} if body is not None else {})
        try:
            if official:
                return cast(Json, self._client.perform_request(method, target, headers=headers, body=body).body)
            meta, answer = self._client.transport.perform_request(
                method, target, headers=headers, body=body, request_timeout=_TIMEOUT_SECONDS
            )
        except elasticsearch.ApiError as error:
            raise EngineError(error.status_code, error.body) from error
        except elastic_transport.TransportError as error:
            raise UnavailableError(f"The search engine does not answer: {error}") from error
        if meta.status >= 300:
            raise EngineError(meta.status, answer)
        return cast(Json, answer)

    def request(self, method: str, path: str, body: Json | None = None, **params: str | int) -> Json:
        """Raises `EngineError` on any refusal, and `UnavailableError` if a shard failed or the engine is down."""
        target = f"{path}?{urlencode(params)}" if params else path
        content = None if body is None else pydantic_core.to_json(body)
        answer = self._send(method, target, content, _JSON, official=not self.is_opensearch)
        shards = answer.get("_shards", {})
        if failures := shards.get("failures"):
            raise EngineError(503, {"error": failures[0]["reason"]})
        if shards.get("failed") or answer.get("timed_out"):
            raise UnavailableError("The search engine gave only part of the answer. Try again.")
        return answer

    def search(self, index: str | None, body: Json) -> Json:
        """Searches an index by its full name, or with None the point in time that `body["pit"]` names."""
        path = f"/{index}/_search" if index else "/_search"
        return self.request("POST", path, body, allow_partial_search_results="false")

    def count(self, index: str, query: Json) -> int:
        answer = self.search(index, {"query": query, "size": 0, "track_total_hits": True})
        return int(answer["hits"]["total"]["value"])

    def refresh(self, index: str) -> None:
        self.request("POST", f"/{index}/_refresh")

    def open_point_in_time(self, index: str, keep_alive: str) -> str:
        """Freezes what the index holds, so that pages neither skip nor repeat."""
        if self.is_opensearch:
            path, whole = f"/{index}/_search/point_in_time", {"allow_partial_pit_creation": "false"}
            return str(self.request("POST", path, None, keep_alive=keep_alive, **whole)["pit_id"])
        return str(self.request("POST", f"/{index}/_pit", keep_alive=keep_alive)["id"])

    def close_point_in_time(self, point: str) -> None:
        if self.is_opensearch:
            self.request("DELETE", "/_search/point_in_time", {"pit_id": [point]})
        else:
            self.request("DELETE", "/_pit", {"id": point})

    @contextmanager
    def point_in_time(self, index: str, keep_alive: str = "10m") -> Iterator[Json]:
        """The value of `pit` in a search body."""
        point = {"id": self.open_point_in_time(index, keep_alive), "keep_alive": keep_alive}
        try:
            yield point
        finally:
            self.close_point_in_time(point["id"])

    def scan(self, index: str, body: Json, page: int = 1000) -> Iterator[Json]:
        """Every hit. The order is by the `id` field, unless `body` has a `sort` that ends in a unique field."""
        with self.point_in_time(index) as point:
            request = {"sort": ["id"], "track_total_hits": False} | body | {"size": page, "pit": point}
            while True:
                answer = self.search(None, request)
                point["id"] = answer.get("pit_id", point["id"])
                yield from (hits := answer["hits"]["hits"])
                if len(hits) < page:
                    return
                request["search_after"] = hits[-1]["sort"]

    def bulk(self, actions: Sequence[tuple[Json, Json | None]]) -> list[EngineError | None]:
        """Sends each action with its document, and gives each one's error."""
        errors: list[EngineError | None] = []
        pending = bytearray()
        for number, action in enumerate(actions, 1):
            for line in action:
                if line is not None:
                    pending += pydantic_core.to_json(line) + b"\n"
            if len(pending) > _BULK_BYTES or number == len(actions):
                answer = self._send("POST", "/_bulk", bytes(pending), _LINES, official=not self.is_opensearch)
                items = [item for wrapped in answer["items"] for item in wrapped.values()]
                errors += [EngineError(item["status"], item) if "error" in item else None for item in items]
                pending.clear()
        return errors

    def write_all(self, actions: Sequence[tuple[Json, Json | None]]) -> None:
        """As `bulk`, where any error is a failure."""
        for error in filter(None, self.bulk(actions)):
            raise error
