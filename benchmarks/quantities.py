"""Times the quantities stage against quantulum3, and on texts made to be slow."""

import argparse
import random
from itertools import islice
from pathlib import Path

from quantulum3 import classifier, parser

from benchmarks.reading import cpu_seconds
from priorlight.enrich.quantities import apply, find_quantities
from priorlight.enrich.text import Text
from priorlight.ingest.files import read
from priorlight.patent import Patent

PATENTS = 400
PEER_PASSAGES = 600
RUNS = ("1", "-", "(", "1-", "1, ", "(1)", "5 mm, ", "A (nm)\t1\n")


def against_the_peer(path: Path) -> None:
    texts = [Text(patent) for patent in islice(read(path), PATENTS) if isinstance(patent, Patent)]
    sample = random.Random(0).sample([passage.text for text in texts for passage in text.passages], PEER_PASSAGES)
    classifier.USE_CLF = False  # its fastest setting
    parser.parse("5 mm")
    find_quantities("5 mm")

    seconds = cpu_seconds(lambda: apply(texts))
    ours = sum(len(text.string) for text in texts) / seconds
    peer = sum(map(len, sample)) / cpu_seconds(lambda: [parser.parse(passage) for passage in sample])
    found = sum(len(passage.quantities) for text in texts for passage in text.passages)
    print(f"{len(texts)} patents, {found / len(texts):.0f} quantities and {1000 * seconds / len(texts):.1f} ms each")
    print(f"{'reader':<12}{'M characters/s':>16}{'ratio':>8}")
    print(f"{'priorlight':<12}{ours / 1e6:>16.3f}{ours / peer:>8.0f}")
    print(f"{'quantulum3':<12}{peer / 1e6:>16.3f}{1:>8}")


def on_long_runs() -> None:
    """If time is linear, ten times the text takes ten times as long."""
    print(f"\n{'run of':<16}{'s for 100 k':>12}{'s for 1 M':>12}")
    for piece in RUNS:
        texts = [piece * (size // len(piece)) + " 5 mm" for size in (100_000, 1_000_000)]
        short, long = (cpu_seconds(lambda text=text: find_quantities(text)) for text in texts)
        print(f"{piece!r:<16}{short:>12.3f}{long:>12.3f}")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    against_the_peer(min((options.parse_args().data / "week").glob("*.zip")))
    on_long_runs()


if __name__ == "__main__":
    main()
