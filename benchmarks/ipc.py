"""IPC scores on part 6 by input, ensemble member and rarity, and the time that the labelling stages take."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from itertools import batched
from pathlib import Path
from statistics import mean
from time import process_time

import numpy as np

from benchmarks.terms import patents_of
from priorlight.enrich import arguments, ipc, sections
from priorlight.enrich.ipc.scheme import group_of, subclass_of
from priorlight.enrich.ipc.vocabulary import count_document
from priorlight.enrich.text import Text
from priorlight.patent import IpcPrediction, Patent

BATCH = 20
RANKS = (1, 3, 5)
LEVELS = {"subclass": subclass_of, "group": group_of}
INPUTS: dict[str, Callable[[Patent], Patent]] = {
    "title": lambda p: Patent(p.id, p.title),
    "abstract": lambda p: Patent(p.id, abstract=p.abstract),
    "title + abstract": lambda p: Patent(p.id, p.title, abstract=p.abstract),
    "claims": lambda p: Patent(p.id, claims=p.claims),
    "description": lambda p: Patent(p.id, description=p.description),
    "title + description": lambda p: Patent(p.id, p.title, description=p.description),
    "whole document": lambda p: p,
}


def precisions(patents: Sequence[Patent], level: str, rankings: Sequence[Sequence[str]]) -> str:
    right = [set(map(LEVELS[level], patent.ipc)) for patent in patents]
    hits = (mean(len(own & set(codes[:k])) / k for own, codes in zip(right, rankings, strict=True)) for k in RANKS)
    return " ".join(f"{hit:.3f}" for hit in hits)


def codes(predictions: Iterable[IpcPrediction], level: str) -> list[list[str]]:
    return [[one.code for one in getattr(prediction, level)] for prediction in predictions]


def print_inputs(patents: Sequence[Patent]) -> list[IpcPrediction]:
    """Gives the predictions for whole documents."""
    print(f"{'input':22}subclass P@1 3 5    group P@1 3 5       mean score of the first subclass, group")
    for name, part in INPUTS.items():
        batches = batched(patents, BATCH, strict=False)
        found = [one for batch in batches for one in ipc.predict([Text(part(p)) for p in batch], max(RANKS))]
        scores = (mean(sum(best.score for best in getattr(one, level)[:1]) for one in found) for level in LEVELS)
        cells = (precisions(patents, level, codes(found, level)) for level in LEVELS)
        print(f"{name:22}{'   '.join(cells)}   {' '.join(f'{score:.3f}' for score in scores)}")
    return found


def print_members(patents: Sequence[Patent]) -> None:
    model = ipc.current_model()
    scores = model.scores(model.vocabulary.vectors([count_document(Text(patent)) for patent in patents]))
    print(f"\n{'one member alone':22}P@1 3 5")
    for name in ("subclasses", "groups", "titles", "title_topics", "prototypes"):
        level, names = ("subclass", model.codes.subclasses) if name == "subclasses" else ("group", model.codes.groups)
        best = np.argsort(-getattr(scores, name), axis=1)[:, : max(RANKS)]
        print(f"{name:22}{precisions(patents, level, [[names[n] for n in row] for row in best])}")


def print_rare(patents: Sequence[Patent], found: Sequence[IpcPrediction]) -> None:
    known = ipc.current_model().codes
    counts = dict(zip(known.groups, known.group_counts, strict=True))
    pairs = [
        (counts.get(group, 0), group in listed)
        for patent, listed in zip(patents, codes(found, "group"), strict=True)
        for group in set(map(group_of, patent.ipc))
    ]
    print(f"\n{'training documents':22}true groups   share in the first five")
    for name, low, high in (("0", 0, 0), ("1-2", 1, 2), ("3-9", 3, 9), ("10 or more", 10, np.inf)):
        hits = [hit for count, hit in pairs if low <= count <= high]
        print(f"{name:22}{len(hits):11}   {mean(hits):.3f}")


def print_times(patents: Sequence[Patent]) -> None:
    stages = {"sections": sections, "arguments": arguments, "ipc": ipc}
    seconds = dict.fromkeys(stages, 0.0)
    for stage in stages.values():
        stage.apply([Text(patents[0])])  # loads its model
    for batch in batched(patents, BATCH, strict=False):
        texts = [Text(patent) for patent in batch]
        for text in texts:  # all stages share the tokens, so their cost is not counted here
            _ = text.tokens.hashes, text.tokens.shapes
        for name, stage in stages.items():
            started = process_time()
            stage.apply(texts)
            seconds[name] += process_time() - started
    print(
        "ms a patent:", ", ".join(f"{name} {1000 * spent / len(patents):.1f}" for name, spent in seconds.items()), "\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    patents = [patent for patent in patents_of(parser.parse_args().data, 6) if patent.ipc]
    print_times(patents)
    found = print_inputs(patents)
    print_members(patents)
    print_rare(patents, found)


if __name__ == "__main__":
    main()
