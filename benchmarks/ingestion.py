"""Ingests the week into a fresh installation, beside the bare engine and MiniLM in the same run."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import batched
from pathlib import Path

import psutil

from priorlight.cli.client import Api
from priorlight.ingest.files import read
from priorlight.patent import Patent
from priorlight.settings import Settings
from priorlight.stack.local import local_stack
from priorlight.store.engine import Engine

COMMAND = [sys.executable, "-m", "priorlight"]
MINILM_PATENTS = 8


@contextmanager
def watching_memory() -> Iterator[list[int]]:
    """Every two seconds, the proportional set size of all processes that we started."""
    sizes, stop = [], threading.Event()

    def watch() -> None:
        while not stop.wait(2):
            with suppress(psutil.Error):
                sizes.append(sum(child.memory_full_info().pss for child in psutil.Process().children(True)))

    threading.Thread(target=watch, daemon=True).start()
    yield sizes
    stop.set()


def timed(*arguments: str | Path) -> tuple[float, bytes]:
    started = time.perf_counter()
    output = subprocess.run([*COMMAND, *arguments], stdout=subprocess.PIPE, check=True).stdout
    return time.perf_counter() - started, output


@contextmanager
def serving() -> Iterator[tuple[float, Api, psutil.Process]]:
    started = time.perf_counter()
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            (api := Api(server.stdout.readline().split()[-1])).get("/health")
            yield time.perf_counter() - started, api, psutil.Process(server.pid)
        finally:
            server.terminate()


def product(week: Path) -> tuple[float, int, int]:
    with serving() as (_, api, server), watching_memory() as memory:
        seconds, output = timed("ingest", week, "--json")
        job, size = json.loads(output), api.get("/v1/status")["index_bytes"]
        print(f"ingestion: {job['indexed']} indexed, {job['rejected_count']} rejected, {seconds:.0f} s")
        engine = next(child for child in server.children(True) if child.name() == "java")
        servers = {"engine, with its start": engine, "API, with its start": server}
        for step, spent in (job["seconds"] | {name: sum(one.cpu_times()[:2]) for name, one in servers.items()}).items():
            print(f"  {step:24}{spent:7.1f} s of one core {1000 * spent / job['indexed']:6.1f} ms a patent")
        half = len(memory) // 2
        print(
            f"peak memory: {max(memory[:half]) / 1e9:.2f} GB in the first half, {max(memory[half:]) / 1e9:.2f} GB after"
        )
        again, output = timed("ingest", week, "--json")
        print(f"again: {json.loads(output)['unchanged']} unchanged, {again:.1f} s, {again / seconds:.3f} of the first")
        for arguments in (["--help"], ["search", "battery"]):
            print(f"priorlight {' '.join(arguments)}: {sorted(timed(*arguments)[0] for _ in range(5))[2]:.2f} s")
    with serving() as (start, api, _):
        print(f"after a restart: {api.get('/v1/status')['documents']} documents")
    started = time.perf_counter()
    with local_stack(Settings()) as stack:
        stack.wait_until_listening()
        engine = Engine(Settings(engine_url=stack.environment["PRIORLIGHT_ENGINE_URL"]))
        engine.request("GET", "/_cluster/health", wait_for_status="yellow", timeout="4m")
        alone = time.perf_counter() - started
    print(f"serve until healthy: {start:.1f} s, {start / alone:.2f} times the engine alone ({alone:.1f} s)")
    return seconds, job["indexed"], size


def bare_engine(patents: list[Patent], home: Path) -> tuple[float, int]:
    """The engine's default mapping, given text that is already read."""
    texts = [
        {name: "\n".join(one.text for one in field) for name, field in patent.fields().items()} for patent in patents
    ]
    with local_stack(Settings(home=home)) as stack:
        stack.wait_until_listening()
        engine = Engine(Settings(engine_url=stack.environment["PRIORLIGHT_ENGINE_URL"]))
        engine.request("PUT", "/bare", {"mappings": {"properties": {name: {"type": "text"} for name in texts[0]}}})
        started = time.perf_counter()
        for some in batched(texts, 100, strict=False):
            engine.write_all([({"index": {"_index": "bare"}}, text) for text in some])
        engine.refresh("bare")
        seconds = time.perf_counter() - started
        return seconds, engine.request("GET", "/bare/_stats/store")["_all"]["primaries"]["store"]["size_in_bytes"]


def minilm_seconds(patents: list[Patent]) -> float:
    """The time to embed every passage, scaled up by characters from a sample."""
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    sample = [one.text for patent in random.Random(0).sample(patents, MINILM_PATENTS) for one in patent.passages()]
    model.encode(sample[:32])
    started = time.perf_counter()
    model.encode(sample)
    characters = sum(len(one.text) for patent in patents for one in patent.passages())
    return (time.perf_counter() - started) * characters / sum(map(len, sample))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--home", type=Path, help="an empty home to fill and keep, for the other benchmarks")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        os.environ["PRIORLIGHT_HOME"] = str(options.home or Path(scratch) / "product")
        seconds, count, size = product(options.data / "week")
        patents = [patent for patent in read(options.data / "week") if isinstance(patent, Patent)]
        bare_seconds, bare_size = bare_engine(patents, Path(scratch) / "bare")
    print(f"bare engine: {bare_seconds:.0f} s; ingestion takes {seconds / bare_seconds:.1f} times that")
    print(f"disk: {size / count / 1000:.0f} kB a patent, {size / bare_size:.2f} times the bare engine's")
    minilm = minilm_seconds(patents)
    print(f"MiniLM: {count / minilm:.2f} patents/s; ingestion has {minilm / seconds:.0f} times its pace")


if __name__ == "__main__":
    main()
