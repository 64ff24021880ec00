"""Fetches OpenSearch, a JDK and Redis from conda-forge into the cache folder."""

import asyncio
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock
from rich.console import Console
lazy import rattler
lazy import rattler.exceptions

from priorlight.errors import UnavailableError

_PACKAGES = ("opensearch 3.5.*", "openjdk 25.*", "redis-server 8.*")
_FOLDER = "servers-opensearch3.5-redis8"

# Other modules slow the start and widen what the port accepts. analysis-common does not load without lang-painless.
_ENGINE_MODULES = {"analysis-common", "lang-painless", "mapper-extras", "transport-netty4"}


def engine_home(servers: Path) -> Path:
    return servers / "libexec" / "opensearch"


async def install_from_conda_forge(packages: Sequence[str], folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as downloads:
        gateway = rattler.Gateway(cache_dir=Path(downloads), show_progress=True)
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, gateway, virtual_packages=machine)
        await rattler.install(records, folder, cache_dir=Path(downloads))


def installed_servers(cache: Path) -> Path:
    """The folder that holds the servers. The first call on a machine downloads them."""
    servers = cache / _FOLDER
    complete = servers / "complete"
    if complete.exists():
        return servers
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "download.lock"):
        if complete.exists():
            return servers
        Console(stderr=True).print(f"Downloading OpenSearch, Java and Redis (370 MB, once) to {cache}", markup=False)
        shutil.rmtree(servers, ignore_errors=True)
        try:
            asyncio.run(install_from_conda_forge(_PACKAGES, servers))
        except (rattler.exceptions.GatewayError, rattler.exceptions.InstallerError) as error:
            raise UnavailableError(
                "The first start downloads OpenSearch, Java and Redis from conda-forge, and that failed. Connect to "
                "the internet once, or set PRIORLIGHT_ENGINE_URL and PRIORLIGHT_REDIS_URL to servers of your own. "
                f"The cause: {error}"
            ) from error
        home = engine_home(servers)
        (home / "plugins").mkdir(exist_ok=True)
        for module in (home / "modules").iterdir():
            if module.name not in _ENGINE_MODULES:
                shutil.rmtree(module)
        complete.touch()
    return servers
