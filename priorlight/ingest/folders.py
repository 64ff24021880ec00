"""Lists the files that a path stands for."""

import re
from pathlib import Path

from priorlight.errors import InputError
from priorlight.ingest import vocabulary


def _refuse(error: OSError) -> None:
    raise InputError(f"Cannot read the folder {error.filename}: {error.strerror}.")


def is_attachment(path: str) -> bool:
    return bool(re.search(f"(?:{'|'.join(vocabulary.lines('attachments.txt'))})$", path, re.IGNORECASE))


def files_in(path: Path) -> list[Path]:
    """The file itself, or a folder's files in order, without hidden ones and attachments."""
    if path.is_file():
        return [path]
    files, visited = [], set()
    for folder, folders, names in path.walk(on_error=_refuse, follow_symlinks=True):
        visited.add(folder.resolve())
        folders[:] = [name for name in folders if not name.startswith(".") and (folder / name).resolve() not in visited]
        files += [folder / name for name in names if not name.startswith(".")]
    return sorted(file for file in files if not is_attachment(file.absolute().as_posix()))
