"""Runs the browser tests' services until standard input closes, and prints their addresses as one line of JSON."""

import json
import os
import sys
import tempfile
from pathlib import Path

from priorlight.settings import Settings
from priorlight.stack.local import local_stack
from tests.served import served

KEY = "key-of-the-browser-tests"


def main():
    with tempfile.TemporaryDirectory(prefix="priorlight-tests-") as folder:
        (scratch := Path(folder)).chmod(0o755)  # the engine's user must be able to enter
        (sources := scratch / "sources.toml").write_text(f'[inbox]\nfolder = "{folder}/inbox"\ncron = "0 0 1 1 *"\n')
        (scratch / "inbox").mkdir()
        with local_stack(Settings(home=scratch / "servers")) as stack:
            stack.wait_until_listening()
            os.environ.update(stack.environment)
            with served(scratch) as samples:
                job = samples.api.post("/v1/samples").json()["id"]
                with served(scratch, write_keys=KEY, sources=sources) as locked:
                    assert samples.finish(job)["state"] == "done"
                    print(json.dumps({"server": samples.url, "locked": {"url": locked.url, "key": KEY}}), flush=True)
                    sys.stdin.read()


if __name__ == "__main__":
    main()
