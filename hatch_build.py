"""Puts the workbench in the wheel. Without Node.js the wheel lacks it, and its page says what is needed."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "priorlight/workbench"
_MANIFESTS = (".npmrc", "package.json", "package-lock.json", "tsconfig.json", "extension/package.json")


def _build(source: Path, scratch: Path) -> Path:
    """Builds in a copy, since the source may be read-only. npm itself refuses a Node.js that is too old."""
    shutil.copytree(source / "web", scratch / "web", ignore=shutil.ignore_patterns("node_modules"))
    for name in _MANIFESTS:
        (scratch / name).parent.mkdir(exist_ok=True)
        shutil.copy(source / name, scratch / name)
    for arguments in (["ci", "--include=dev"], ["run", "build", "--workspace", "web"]):
        subprocess.run([shutil.which("npm") or "npm", *arguments], cwd=scratch, check=True)
    return scratch / BUNDLE


class WorkbenchHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout serves what `make web` built
            return
        self._scratch = tempfile.TemporaryDirectory()
        try:
            bundle = _build(Path(self.root), Path(self._scratch.name))
        except (OSError, subprocess.CalledProcessError) as error:
            bundle = Path(self.root, BUNDLE)  # one built beforehand, as in the Dockerfile
            if not bundle.exists():
                self.app.display_warning(f"The workbench is left out. Building it needs Node.js 26: {error}")
                return
        build_data["force_include"][str(bundle)] = BUNDLE
