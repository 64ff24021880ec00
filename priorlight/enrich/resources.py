"""Finds the data files and weights that stages load, and fingerprints them."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from priorlight.settings import settings

DATA = Path(__file__).parent / "data"
SHIPPED_MODELS = Path(__file__).parent.parent / "models"


def trained_model(name: str) -> Path:
    """Where `priorlight train` puts a model so that this installation uses it."""
    return settings().home / "models" / name


def model_path(name: str) -> Path:
    """The user's own model of that file or folder name, or else the shipped one."""
    own = trained_model(name)
    return own if own.exists() else SHIPPED_MODELS / name


def data_files(name: str) -> list[Path]:
    """The shipped data file, then the user's extension of it if there is one."""
    own = settings().home / "data" / name
    return [DATA / name, own] if own.exists() else [DATA / name]


def data_lines(name: str) -> Iterator[tuple[str, str]]:
    """Each line of `data_files(name)` that is not blank or a comment, after its place for error messages."""
    for path in data_files(name):
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                yield f"{path}, line {number}", line.strip()


def fingerprint(code_version: int, *paths: Path) -> str:
    """A stage's version. Raise `code_version` with any change to what the stage's code gives."""
    digest = hashlib.blake2b(str(code_version).encode(), digest_size=6)
    for path in paths:
        for file in sorted(path.iterdir()) if path.is_dir() else [path]:
            digest.update(file.read_bytes())
    return digest.hexdigest()
