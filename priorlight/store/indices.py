"""Creates each index from its template, behind an alias, and guards the format version."""

import json
import time
from dataclasses import dataclass
from pathlib import Path

from priorlight.errors import ConflictError
from priorlight.store.engine import Engine, EngineError, Json

_TEMPLATES = Path(__file__).parent.parent / "index_templates"
_LAST_SEARCH_SECONDS = 5
"""How long a replaced index stays, for the searches that are still running in it."""


@dataclass(frozen=True)
class Template:
    """The file `<name>-v<format>.json`."""

    name: str
    format: int
    path: Path

    def body(self) -> Json:
        body: Json = json.loads(self.path.read_bytes())
        body["mappings"].setdefault("_meta", {})["format"] = self.format
        return body


def templates() -> dict[str, Template]:
    parts = ((path, path.stem.rpartition("-v")) for path in sorted(_TEMPLATES.glob("*.json")))
    return {name: Template(name, int(version), path) for path, (name, _, version) in parts}


def _stored_format(engine: Engine, name: str) -> int | None:
    try:
        indices = engine.request("GET", f"/{engine.index(name)}/_mapping")
    except EngineError as error:
        if error.status == 404:
            return None
        raise
    return max(int(index["mappings"]["_meta"]["format"]) for index in indices.values())


def prepare(engine: Engine) -> None:
    """Creates the indices that are missing, and waits until all can be used."""
    for template in templates().values():
        alias, stored = engine.index(template.name), _stored_format(engine, template.name)
        if stored is None:
            try:
                engine.request("PUT", f"/{alias}-0", template.body() | {"aliases": {alias: {}}})
            except EngineError as error:
                if error.kind != "resource_already_exists_exception":  # another replica was first
                    raise
        elif stored > template.format:
            raise ConflictError(
                f"The index {alias} has format {stored}, and this priorlight reads up to {template.format}. "
                "Upgrade priorlight."
            )
    engine.request("GET", f"/_cluster/health/{engine.index('*')}", wait_for_status="yellow", timeout="4m")


def keep_only_current(engine: Engine, name: str) -> None:
    """Deletes an unfinished successor or a replaced index, and lets the one in use take writes."""
    for index, entry in engine.request("GET", f"/{engine.index(name)}-*/_alias").items():
        if engine.index(name) not in entry["aliases"]:
            engine.request("DELETE", f"/{index}")
    engine.request("PUT", f"/{engine.index(name)}/_settings", {"index.blocks.write": None})


def create_successor(engine: Engine, name: str) -> str:
    """An empty index from today's template, under the alias that it returns.

    The index in use takes no more writes, since its successor would miss them.
    """
    keep_only_current(engine, name)
    engine.request("PUT", f"/{engine.index(name)}/_settings", {"index.blocks.write": True})
    engine.refresh(engine.index(name))
    alias = engine.index(f"{name}-next")
    body: Json = templates()[name].body() | {"aliases": {alias: {}}}
    engine.request("PUT", f"/{engine.index(name)}-{time.time_ns()}", body)
    return alias


def promote_successor(engine: Engine, name: str) -> None:
    """Moves the alias in one step, so that search is never down."""
    alias, waiting = engine.index(name), engine.index(f"{name}-next")
    (old,), (new,) = (engine.request("GET", f"/_alias/{one}") for one in (alias, waiting))
    engine.refresh(new)
    actions = [
        {"add": {"index": new, "alias": alias}},
        {"remove": {"index": new, "alias": waiting}},
        {"remove": {"index": old, "alias": alias}},
    ]
    engine.request("POST", "/_aliases", {"actions": actions})
    time.sleep(_LAST_SEARCH_SECONDS)
    keep_only_current(engine, name)


def drop(engine: Engine) -> None:
    """Deletes all of this installation's indices. Elasticsearch refuses a wildcard for that."""
    if names := engine.request("GET", f"/{engine.index('*')}/_alias"):
        engine.request("DELETE", f"/{','.join(names)}")
