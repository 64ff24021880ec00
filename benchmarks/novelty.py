"""Novelty search on whole patents: its time through REST, and how often a claim finds its own description.

It uses the running `priorlight serve` of this home, or starts one, and ingests any part of the week that it lacks.
For retrieval, each patent of one part gets a copy that has only its detailed description, less the paragraphs that
nearly repeat a claim. Its first live claim must then find that copy among the other copies and the other parts.
The copies are deleted at the end.
"""

import argparse
import json
import random
import re
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from itertools import islice
from pathlib import Path

from priorlight.cli.client import Api, connect
from priorlight.cli.ingest import ingest
from priorlight.enrich.claims import read_claims
from priorlight.enrich.pipeline import enrich
from priorlight.ingest.files import read
from priorlight.patent import Patent
from priorlight.search.novelty.ranking import WEIGHTS, rank
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.novelty.scope import scope_of
from priorlight.search.novelty.search import candidates_for
from priorlight.search.novelty.subject import subject_of
from priorlight.settings import settings
from priorlight.stack.address import running_address
from priorlight.stack.service import open_store
from priorlight.store import prior_art
from priorlight.store.similar_text import bm25
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex

REPEATS = 0.5
"""A paragraph nearly repeats a claim when this share of its word triples, or of a claim's, is in both."""
ABLATIONS = {
    "best chunk alone": WEIGHTS._replace(words=0, specific=0, elements=0),
    "without element scoring": WEIGHTS._replace(elements=0),
    "priorlight": WEIGHTS,
}


def part_file(data: Path, part: int) -> Path:
    return data / "week" / f"ipa230105-part{part}.zip"


def triples(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W\d]{2,}", text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def bare_description(patent: Patent) -> list[str]:
    enrich([patent], ["sections"])
    claims = [found for claim in patent.claims if (found := triples(claim.text))]
    claimed = set().union(*claims)

    def repeats_a_claim(text: str) -> bool:
        own = triples(text)
        shared = own & claimed
        return len(shared) >= REPEATS * len(own) or any(len(shared & one) >= REPEATS * len(one) for one in claims)

    detailed = (passage.text for passage in patent.description if passage.section == "detailed_description")
    return [text for text in detailed if not repeats_a_claim(text)]


def print_latency(api: Api, patents: Sequence[Patent], fast: int, thorough: int) -> None:
    chosen = iter(random.Random(0).sample(patents, len(patents)))
    print(f"{'through REST, 10 hits with charts':<34} {'searches':>8} {'median ms':>10} {'90% ms':>7}")
    for label, count, depth, pasted in (
        ("fast, pasted claim", fast, "fast", True),
        ("fast, patent", fast, "fast", False),
        ("thorough, patent", thorough, "thorough", False),
    ):
        times = []
        for patent in islice(chosen, count + 1 if count else 0):
            claim = next(claim.passage.text for claim in read_claims(patent.claims) if not claim.cancelled)
            started = time.perf_counter()
            api.post("/v1/novelty", ({"claim": claim} if pasted else {"patent": patent.id}) | {"depth": depth})
            times.append(1000 * (time.perf_counter() - started))
        if timed := times[1:]:  # the first loads the models
            print(f"{label:<34} {count:>8} {statistics.median(timed):>10.0f} {sorted(timed)[count * 9 // 10]:>7.0f}")


def rankings(store: Store, vectors: VectorIndex, patent: Patent, originals: Sequence[str]) -> dict[str, list[str]]:
    request = NoveltyRequest(patent=patent.id)
    subject, scope = subject_of(request, patent), scope_of(store, None, None, without=originals)
    query = prior_art.all_of(scope.query)
    # Summed over all fields, BM25 would be unfair to the copies, which have only this one.
    query["bool"]["must"] = bm25(subject.text, ["description"])
    by_words = store.engine.search(store.patents.index, {"query": query, "_source": False})["hits"]["hits"]
    examined = rank(store, candidates_for(store, vectors, request, subject, scope), subject, request)
    return {"BM25": [hit["_id"] for hit in by_words]} | {
        name: [one.patent.id for one in sorted(examined, key=lambda one: -one.signals.weighed(weights))]
        for name, weights in ABLATIONS.items()
    }


def print_retrieval(api: Api, store: Store, patents: Sequence[Patent], claims: int) -> None:
    copies = {f"bare-{patent.id}": (patent, text) for patent in patents if (text := bare_description(patent))}
    reciprocal_ranks = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        lines = (json.dumps({"id": name, "description": text}) + "\n" for name, (_, text) in copies.items())
        (file := Path(folder, "copies.jsonl")).write_text("".join(lines))
        try:
            ingest(api, [file])
            vectors, originals = VectorIndex(store, Path(folder)), [patent.id for patent in patents]
            documents = store.patents.count(prior_art.none_of(prior_art.named(originals)))
            for name in random.Random(0).sample(sorted(copies), min(claims, len(copies))):
                for method, ids in rankings(store, vectors, copies[name][0], originals).items():
                    reciprocal_ranks[method].append(1 / (ids.index(name) + 1) if name in ids[:10] else 0)
        finally:
            store.patents.delete(list(copies))
    title = f"{len(reciprocal_ranks['BM25'])} claims, {documents:,} documents"
    print(f"{title:<34} {'first':>6} {'in 10':>6} {'MRR@10':>7}")
    for method, found in reciprocal_ranks.items():
        first, in_ten = found.count(1) / len(found), 1 - found.count(0) / len(found)
        print(f"{method:<34} {first:>6.3f} {in_ten:>6.3f} {statistics.mean(found):>7.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", type=int, default=6, help="the part whose claims search")
    parser.add_argument("--beside", type=int, nargs="*", default=[1, 2, 3, 4, 5], help="the other parts")
    parser.add_argument("--patents", type=int, help="use only this many patents of --part")
    parser.add_argument("--claims", type=int, default=500, help="how many claims search for their descriptions")
    parser.add_argument("--fast", type=int, default=50, help="how many fast searches of each kind to time")
    parser.add_argument("--thorough", type=int, default=10)
    options = parser.parse_args()
    records = (one for one in read(part_file(options.data, options.part)) if isinstance(one, Patent))
    patents = list(islice(records, options.patents))
    # A service that `connect` starts has already pointed the settings at its engine.
    with connect() as api, open_store() if running_address() else nullcontext(Store(settings())) as store:
        timed = [options.part] if options.fast or options.thorough else []
        if files := [part_file(options.data, part) for part in (*options.beside, *timed)]:
            ingest(api, files)
        print_latency(api, patents, options.fast, options.thorough)
        if options.claims:
            print_retrieval(api, store, patents, options.claims)


if __name__ == "__main__":
    main()
