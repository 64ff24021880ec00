"""What the encoder alone finds of examiners' citations, how fast it embeds, and how long a question takes."""

import argparse
import time
from collections.abc import Sequence
from heapq import nlargest
from itertools import islice
from pathlib import Path
from statistics import median

from priorlight.enrich.embeddings.chunks import chunk_text, chunks
from priorlight.enrich.embeddings.encoder import Encoder, current_encoder, load_encoder
from priorlight.enrich.pipeline import enrich
from priorlight.ingest.files import RawDocument, parse, read, split
from priorlight.patent import Patent
from priorlight.search.ask import ask
from priorlight.training.encoder.citations import read_citations, score

QUESTIONS = ["What problem does the invention solve?", "At what temperature is the reaction run?", "What is it for?"]


def pace(encoder: Encoder, patents: Sequence[Patent]) -> float:
    """Characters for each second of one core."""
    texts = [chunk_text(patent.passages(), span) for patent in patents for span in chunks(patent)]
    encoder.encode(texts[:1])
    start = time.process_time()
    encoder.encode(texts)
    return sum(map(len, texts)) / (time.process_time() - start)


def question_seconds(patent: Patent) -> float:
    enrich([patent], ["arguments"])
    ask(patent, QUESTIONS[0])
    seconds = []
    for question in QUESTIONS:
        start = time.perf_counter()
        ask(patent, question)
        seconds.append(time.perf_counter() - start)
    return median(seconds)


def characters(patent: Patent) -> int:
    return sum(len(passage.text) for passage in patent.passages())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--peer", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--peer-recall", action="store_true", help="also score the peer, which takes minutes")
    options = parser.parse_args()
    part = read(options.data / "week" / "ipa230105-part6.zip")
    patents = list(islice((item for item in part if isinstance(item, Patent)), 500))
    citations = read_citations(options.data / "gold" / "prior-art.jsonl.gz")
    ours, peer = current_encoder(), load_encoder(options.peer)
    length = sum(map(characters, patents)) / len(patents)
    our_pace, peer_pace = pace(ours, patents), pace(peer, patents[:2])
    print(f"chunks a patent        {sum(len(chunks(patent)) for patent in patents) / len(patents):.1f}")
    print(f"core ms a patent       {1000 * length / our_pace:.1f} (peer {1000 * length / peer_pace:.0f})")
    print(f"times the peer's pace  {our_pace / peer_pace:.0f}")
    for encoder in [ours, peer] if options.peer_recall else [ours]:
        print(encoder.name, score(encoder, citations))
    week = (item for item in split(options.data / "week") if isinstance(item, RawDocument))
    largest = max(map(parse, nlargest(10, week, key=lambda raw: len(raw.content))), key=characters)
    print(f"seconds a question     {question_seconds(largest):.2f} ({characters(largest):,} characters)")


if __name__ == "__main__":
    main()
