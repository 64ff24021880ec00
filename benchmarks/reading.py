"""Times reading a week's zip against only unpacking it and building lxml's trees."""

import argparse
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from lxml import etree

from priorlight.ingest.files import RawDocument, parse, split


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def build_trees(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            for document in archive.read(name).split(b"<?xml ")[1:]:
                etree.fromstring(b"<?xml " + document)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    path = min((parser.parse_args().data / "week").glob("*.zip"))

    items = []
    splitting = cpu_seconds(lambda: items.extend(split(path)))
    documents = [item for item in items if isinstance(item, RawDocument)]
    parsing = cpu_seconds(lambda: sum(len(parse(raw).passages()) for raw in documents))
    floor = cpu_seconds(lambda: build_trees(path))

    print(f"{path.name}: {len(documents)} patents, {len(items) - len(documents)} rejected")
    print(f"{'step':<16}{'ms a patent':>12}{'ratio to lxml':>15}")
    steps = {"unzip and lxml": floor, "split": splitting, "parse": parsing, "read": splitting + parsing}
    for step, seconds in steps.items():
        print(f"{step:<16}{1000 * seconds / len(documents):>12.2f}{seconds / floor:>15.1f}")


if __name__ == "__main__":
    main()
