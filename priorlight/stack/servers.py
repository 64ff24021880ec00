"""The command and configuration of each local server."""

import json
import os
import pwd
import shutil
import subprocess
import sys
from pathlib import Path

from priorlight.errors import InputError
from priorlight.stack.download import engine_home
from priorlight.stack.processes import LOOPBACK, Server

_ENGINE_LOGGING = """\
status = error
appender.console.type = Console
appender.console.name = console
appender.console.layout.type = PatternLayout
appender.console.layout.pattern = %d{ISO8601} %p %c{1} %m%n
rootLogger.level = info
rootLogger.appenderRef.console.ref = console
"""


def _hand_to_nobody(folder: Path, servers: Path) -> None:
    """OpenSearch refuses to run as root."""
    nobody = pwd.getpwnam("nobody")
    for path in (folder, *folder.iterdir()):
        os.chown(path, nobody.pw_uid, nobody.pw_gid)
    for path, setting in ((folder, "PRIORLIGHT_HOME"), (servers, "PRIORLIGHT_CACHE")):
        if subprocess.call(["test", "-x", path], user=nobody.pw_uid, group=nobody.pw_gid, extra_groups=[]):
            raise InputError(
                f'Under root the search engine runs as "nobody", who cannot enter {path}. '
                f"Set {setting} to a folder whose parents everybody may enter, or run as an ordinary user."
            )


def engine(servers: Path, folder: Path, port: int, heap_mb: int) -> Server:
    home, config, scratch = engine_home(servers), folder / "config", folder / "tmp"
    folder.mkdir(mode=0o700, exist_ok=True)
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    config.mkdir(exist_ok=True)
    options = {
        "cluster.name": "priorlight",
        "node.name": "local",
        "discovery.type": "single-node",
        "network.host": LOOPBACK,
        "http.port": port,
        "transport.port": 0,
        "path.data": str(folder / "data"),
        "path.logs": str(scratch),
        "indices.query.bool.max_clause_count": 200_000,
        "script.allowed_types": "none",
        "search.max_open_pit_context": 10_000,
        # The defaults are percentages, which stop writes on a large disk that still has ample room.
        "cluster.routing.allocation.disk.watermark.low": "1gb",
        "cluster.routing.allocation.disk.watermark.high": "750mb",
        "cluster.routing.allocation.disk.watermark.flood_stage": "500mb",
    }
    (config / "opensearch.yml").write_text(json.dumps(options, indent=1))
    (config / "log4j2.properties").write_text(_ENGINE_LOGGING)
    as_root = os.geteuid() == 0
    if as_root:
        _hand_to_nobody(folder, servers)
    # OpenSearch's own script first starts three more JVMs, only to work out these options.
    command = [
        str(servers / "lib" / "jvm" / "bin" / "java"),
        f"-Xms{heap_mb}m",
        f"-Xmx{heap_mb}m",
        "-XX:+UseParallelGC",
        "-XX:+UseCompactObjectHeaders",
        "-XX:+ExitOnOutOfMemoryError",
        "-XX:-UsePerfData",
        "--add-modules=jdk.incubator.vector",
        "--enable-native-access=ALL-UNNAMED",
        f"-javaagent:{home / 'agent' / 'opensearch-agent.jar'}",
        "-Djava.awt.headless=true",
        "-Djna.nosys=true",
        "-Dio.netty.noUnsafe=true",
        "-Dio.netty.noKeySetOptimization=true",
        "-Dlog4j.shutdownHookEnabled=false",
        "-Dlog4j2.disable.jmx=true",
        "-Dorg.apache.lucene.store.MMapDirectory.sharedArenaMaxPermits=1",
        f"-Djava.io.tmpdir={scratch}",
        f"-Dopensearch.path.home={home}",
        f"-Dopensearch.path.conf={config}",
        "-Dopensearch.distribution.type=tar",
        "-cp",
        str(home / "lib" / "*"),
        "org.opensearch.bootstrap.OpenSearch",
    ]
    return Server("engine", command, {"HOME": str(folder)}, folder, "nobody" if as_root else "")


def redis(servers: Path, folder: Path, port: int, password: str) -> Server:
    """Redis keeps nothing on disk: a job sends again whatever it lost."""
    folder.mkdir(mode=0o700, exist_ok=True)
    config = folder / "redis.conf"
    config.write_text(f'bind {LOOPBACK}\nport {port}\nsave ""\nuser default on >{password} ~* &* +@all -@admin\n')
    return Server("redis", [servers / "bin" / "redis-server", config], {}, folder)


def own_command(name: str) -> Server:
    """`priorlight worker` or `priorlight scheduler`."""
    return Server(name, [sys.executable, "-P", "-m", "priorlight", name], {})
