"""Everything that one installation keeps in the engine."""

from priorlight.settings import Settings
from priorlight.store import indices
from priorlight.store.changes import Changes
from priorlight.store.collected import Collected
from priorlight.store.engine import Engine
from priorlight.store.jobs import Jobs
from priorlight.store.patents import Patents


class Store:
    def __init__(self, settings: Settings) -> None:
        self.engine = Engine(settings)
        self.changes = Changes(self.engine)
        self.patents = Patents(self.engine, self.changes)
        self.jobs = Jobs(self.engine)
        self.collected = Collected(self.engine)

    def prepare(self) -> None:
        indices.prepare(self.engine)
