"""Runs one server for as long as the process that wants it lives: `guard.py USER COMMAND...`.

That process holds the other end of standard input, so even `kill -9` closes it. A server that dies is started again.
This file runs as a script, with the standard library alone, to stay small.
"""

import contextlib
import ctypes
import os
import pwd
import select
import signal
import subprocess
import sys
import time

_PR_SET_PDEATHSIG = 1
_STOP_SECONDS = 30
_FAILED_STARTS = 3
_STEADY_SECONDS = 10


def _die_with_guard() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _start(user: str, command: list[str]) -> subprocess.Popen[bytes]:
    account = pwd.getpwnam(user) if user else None
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        process_group=0,
        preexec_fn=_die_with_guard,
        user=account.pw_uid if account else None,
        group=account.pw_gid if account else None,
        extra_groups=[] if account else None,
    )


def _stop(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired):
        server.wait(_STOP_SECONDS)
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(server.pid, signal.SIGKILL)
    server.wait()


def guard(user: str, command: list[str]) -> int:
    failures = 0
    while failures < _FAILED_STARTS:
        server, started = _start(user, command), time.monotonic()
        try:
            while server.poll() is None:
                if select.select([sys.stdin], [], [], 0.2)[0]:
                    return 0
        finally:
            _stop(server)
        refused = server.returncode > 0 and time.monotonic() - started < _STEADY_SECONDS
        failures = failures + 1 if refused else 0
    return 1


if __name__ == "__main__":
    sys.exit(guard(sys.argv[1], sys.argv[2:]))
