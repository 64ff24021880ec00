"""Lists the files that a path stands for."""

from pathlib import Path

from priorlight.errors import InputError


def _refuse(error: OSError) -> None:
    raise InputError(f"Cannot read the folder {error.filename}: {error.strerror}.")


def files_in(path: Path) -> list[Path]:
    """The file itself, or a folder's files in order, without hidden ones and Office's lock files."""
    if path.is_file():
        return [path]
    files, visited = [], set()
    for folder, folders, names in path.walk(on_error=_refuse, follow_symlinks=True):
        visited.add(folder.resolve())
        folders[:] = [name for name in folders if not name.startswith(".") and (folder / name).resolve() not in visited]
        files += [folder / name for name in names if not name.startswith((".", "~$"))]
    return sorted(files)
