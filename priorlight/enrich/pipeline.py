"""Runs the enrichment stages over a batch of patents."""

import importlib
import time
from collections.abc import Collection, Sequence
from typing import Protocol, cast

from priorlight.enrich.text import Text
from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.settings import listed

STAGES: dict[str, tuple[str, ...]] = {
    "quantities": (),
    "sections": (),
    "terms": (),
    "keywords": ("sections", "terms"),
    "arguments": ("sections",),
    "ipc": ("sections",),
    "embeddings": (),
}
"""Each stage in running order, with the stages whose results it reads."""


class Stage(Protocol):
    """What the module `priorlight.enrich.<name>` offers."""

    def apply(self, texts: Sequence[Text]) -> None:
        """Writes the stage's results into each `text.patent`, replacing any earlier ones."""

    def version(self) -> str:
        """The `resources.fingerprint` of the code, data and weights that `apply` uses."""


def stage(name: str) -> Stage:
    return cast(Stage, importlib.import_module(f"priorlight.enrich.{name}"))


def named_stages(only: str | None) -> Collection[str]:
    """The stages that a user lists with commas between, or all of them."""
    names = STAGES.keys() if only is None else set(listed(only.lower())) - {"none"}
    if unknown := names - STAGES.keys():
        raise InputError(f'Unknown stage "{min(unknown)}". The stages are {", ".join(STAGES)}.')
    return names


def _with_prerequisites(names: Collection[str]) -> list[str]:
    wanted = {*names, *(needed for name in names for needed in STAGES[name])}
    return [name for name in STAGES if name in wanted]


def versions() -> dict[str, str]:
    return {name: stage(name).version() for name in STAGES}


def enrich(patents: Sequence[Patent], stages: Collection[str] = STAGES.keys()) -> dict[str, float]:
    """Enriches the patents in place, and gives the processor seconds that each step took."""
    started = time.process_time()
    texts = [Text(patent) for patent in patents]
    seconds = {"sentences": time.process_time() - started}
    for name in _with_prerequisites(stages):
        module, started = stage(name), time.process_time()
        version = module.version()
        module.apply(texts)
        for patent in patents:
            patent.stages[name] = version
        seconds[name] = time.process_time() - started
    return seconds
