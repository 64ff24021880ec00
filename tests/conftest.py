"""Real servers for the tests: those that `PRIORLIGHT_*_URL` name, or else our own."""

import copy
import tempfile
from pathlib import Path

import pytest

from priorlight import SAMPLES
from priorlight.enrich.pipeline import STAGES, enrich
from priorlight.ingest.files import read
from priorlight.settings import Settings, settings
from priorlight.stack.local import local_stack
from priorlight.store import indices
from priorlight.store.patents import Origin
from priorlight.store.store import Store
from tests.served import new_prefix, served


@pytest.fixture(scope="session", autouse=True)
def scratch():
    """A folder that the engine's user may enter, unlike pytest's own. It keeps the tests out of the user's home."""
    with tempfile.TemporaryDirectory(prefix="priorlight-tests-") as folder, pytest.MonkeyPatch.context() as patch:
        Path(folder).chmod(0o755)
        patch.setenv("PRIORLIGHT_HOME", f"{folder}/home")
        settings.cache_clear()
        yield Path(folder)


@pytest.fixture(scope="session")
def servers(scratch):
    """Points the settings, and so every process that a test starts, at an engine and a Redis."""
    with local_stack(Settings(home=scratch / "servers")) as stack, pytest.MonkeyPatch.context() as patch:
        stack.wait_until_listening()
        for name, value in stack.environment.items():
            patch.setenv(name, value)
        settings.cache_clear()
        yield


@pytest.fixture(scope="session")
def make_store(servers):
    """`make_store(patents, stages)` enriches copies of the patents, and gives a store of its own that holds them."""
    stores = []

    def make(patents=(), stages=tuple(STAGES)):
        stores.append(store := Store(Settings(index_prefix=new_prefix())))
        store.prepare()
        if patents := copy.deepcopy(list(patents)):
            enrich(patents, stages)
            assert not any(errors := store.patents.write([(patent, Origin()) for patent in patents])), errors
            store.changes.publish()
        return store

    yield make
    for store in stores:
        indices.drop(store.engine)


@pytest.fixture
def store(make_store):
    return make_store()


@pytest.fixture(scope="session")
def samples():
    return list(read(SAMPLES))


@pytest.fixture(scope="session")
def sample_service(servers, scratch):
    """A real `priorlight serve` that holds the samples. Tests share it, so they must not change its documents."""
    with served(scratch) as service:
        assert service.finish(service.api.post("/v1/samples").json()["id"])["indexed"] == 20
        yield service


@pytest.fixture(scope="session")
def api(sample_service):
    return sample_service.api
