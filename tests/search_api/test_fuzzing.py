import os
import subprocess
import sys
from pathlib import Path

from tests.served import served

EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "4")


def test_no_generated_request_gets_a_server_error(servers, scratch, tmp_path):
    with served(scratch) as service:
        service.finish(service.api.post("/v1/samples").json()["id"])
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{service.url}/openapi.json"]
        options = ["--checks=not_a_server_error", "--phases=examples,fuzzing", f"--max-examples={EXAMPLES}", "--seed=1"]
        done = subprocess.run(
            [*command, *options, "--request-timeout=120", "--exclude-path=/v1/reindex", "--exclude-path=/v1/samples"],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout
        assert service.api.get("/health").status_code == 200
