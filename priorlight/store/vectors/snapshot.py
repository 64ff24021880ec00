"""A table with the part of the change log that it reflects, and the file that keeps both."""

import json
import os
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
lazy import faiss

from priorlight.store.vectors.table import ChunkTable, Rows

_FORMAT = 1


@dataclass(slots=True)
class Snapshot:
    table: ChunkTable
    encoder: str
    log: str
    """The identity of the change log that `seen` belongs to."""
    seen: set[str]

    def save(self, path: Path) -> None:
        """One file, swapped in whole, so that a crash leaves the earlier one."""
        about = {
            "format": _FORMAT,
            "encoder": self.encoder,
            "log": self.log,
            "seen": sorted(self.seen),
            "capacity": self.table.capacity,
            "documents": self.table.documents,
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder, Path(folder, path.name).open("wb") as draft:
            with zipfile.ZipFile(draft, "w") as archive:
                archive.writestr("about.json", json.dumps(about))
                archive.writestr("fields", self.table.fields.tobytes())
                with archive.open("index.faiss", "w", force_zip64=True) as member:
                    writer = faiss.PyCallbackIOWriter(member.write)  # type: ignore[attr-defined]
                    faiss.write_index(self.table.index, writer)
            draft.flush()
            os.fsync(draft.fileno())
            Path(draft.name).replace(path)

    @classmethod
    def load(cls, path: Path) -> Self | None:
        """None if the file is missing, damaged or of another format."""
        try:
            with zipfile.ZipFile(path) as archive:
                about = json.loads(archive.read("about.json"))
                # Checksums come first: FAISS would allocate whatever size a damaged header names.
                if about["format"] != _FORMAT or archive.testzip():
                    return None
                fields = np.frombuffer(archive.read("fields"), np.uint32).copy()
                with archive.open("index.faiss") as member:
                    index = faiss.read_index(faiss.PyCallbackIOReader(member.read))  # type: ignore[attr-defined]
        except OSError, zipfile.BadZipFile, EOFError, KeyError, ValueError, RuntimeError:
            return None
        documents = {name: Rows(*rows) for name, rows in about["documents"].items()}
        table = ChunkTable(index, about["capacity"], documents, fields)
        return cls(table, about["encoder"], about["log"], set(about["seen"]))
