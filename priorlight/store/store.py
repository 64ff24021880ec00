"""Everything that one installation keeps in the engine."""

import tenacity

from priorlight.errors import UnavailableError
from priorlight.settings import Settings
from priorlight.store import indices
from priorlight.store.changes import Changes
from priorlight.store.collected import Collected
from priorlight.store.engine import Engine, EngineError
from priorlight.store.jobs import Jobs
from priorlight.store.patents import Patents

_START_SECONDS = 60


def _may_be_starting(error: BaseException) -> bool:
    return error.status == 503 if isinstance(error, EngineError) else isinstance(error, UnavailableError)


class Store:
    def __init__(self, settings: Settings) -> None:
        self.engine = Engine(settings)
        self.changes = Changes(self.engine)
        self.patents = Patents(self.engine, self.changes)
        self.jobs = Jobs(self.engine)
        self.collected = Collected(self.engine)

    @tenacity.retry(
        retry=tenacity.retry_if_exception(_may_be_starting),
        wait=tenacity.wait_fixed(0.1),
        stop=tenacity.stop_after_delay(_START_SECONDS),
        reraise=True,
    )
    def prepare(self) -> None:
        """Waits for an engine that is starting, and creates the indices that it lacks."""
        indices.prepare(self.engine)
