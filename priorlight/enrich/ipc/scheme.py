"""The titles of the IPC's subclasses and main groups."""

import json
from compression import zstd
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Self

from priorlight.enrich.resources import model_path

MODEL = "ipc"
_FILE = "scheme.json.zst"


@dataclass(slots=True)
class Scheme:
    titles: dict[str, str]
    """By subclass (`H01M`) and main group (`H01M10`)."""
    details: dict[str, str]
    """For each main group, the titles of all that lies below it."""

    def wording(self, group: str) -> str:
        """All that the scheme says of a main group, with its own title stressed. Empty for a newer group."""
        return "; ".join([self.titles.get(group, "")] * 2 + [self.details.get(group, "")])

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_bytes(zstd.compress(json.dumps(asdict(self)).encode(), 19))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**json.loads(zstd.decompress((folder / _FILE).read_bytes())))


def subclass_of(code: str) -> str:
    return code[:4]


def group_of(code: str) -> str:
    return code.partition("/")[0]


@cache
def _titles() -> dict[str, str]:
    return Scheme.load(model_path(MODEL)).titles


def title(code: str) -> str | None:
    """The title of a subclass or main group. A subgroup gets that of its main group."""
    return _titles().get(group_of(code))
