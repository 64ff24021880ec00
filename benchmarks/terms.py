"""Terms and keywords: scores on the held-out model labels, and the time that each stage takes."""

import argparse
import gc
import time
from collections.abc import Iterator, Sequence
from itertools import batched, islice
from pathlib import Path
from statistics import mean

from priorlight.enrich import keywords, sections, terms
from priorlight.enrich.keywords.variants import variant_key
from priorlight.enrich.terms.phrases import noun_phrases
from priorlight.enrich.terms.words import Class, Words
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices
from priorlight.ingest.files import read
from priorlight.patent import Patent
from priorlight.training.terms.model_labels import Example, examples_among, front_page

BATCH = 20


def patents_of(data: Path, *parts: int) -> Iterator[Patent]:
    files = (data / "week" / f"ipa230105-part{part}.zip" for part in parts)
    return (item for file in files for item in read(file) if isinstance(item, Patent))


def spans(words: Words, firsts: Indices, lasts: Indices) -> set[tuple[int, int]]:
    """Terms of several words. The labels leave open whether a word such as `respective` is part of one."""
    firsts = firsts + (words.of(Class.VAGUE) & ~words.tied_to_next)[firsts] * (firsts < lasts)
    several = words.count(firsts, lasts) > 1
    return set(zip(firsts[several].tolist(), lasts[several].tolist(), strict=True))


def print_scores(examples: Sequence[Example]) -> None:
    right = given = wanted = 0
    precisions = []
    for example in examples:
        phrases = noun_phrases(text := front_page(example.patent))
        found, labelled = spans(phrases.words, phrases.firsts, phrases.lasts), spans(phrases.words, *example.terms.T)
        right, given, wanted = right + len(found & labelled), given + len(found), wanted + len(labelled)
        keywords.apply([text])
        starts, ends = text.tokens.starts, text.tokens.ends
        keys = {variant_key(text.string[starts[first] : ends[last]]) for first, last in example.keywords}
        precisions.append(sum(variant_key(keyword.text) in keys for keyword in text.patent.keywords[:10]) / 10)
    print(f"{len(examples)} held-out titles and abstracts, model-labelled")
    print(
        f"terms     precision {right / given:.3f}, recall {right / wanted:.3f}, F1 {2 * right / (given + wanted):.3f}"
    )
    print(f"keywords  precision at 10 {mean(precisions):.3f}")


def print_times(patents: Sequence[Patent]) -> None:
    seconds = dict.fromkeys([terms, keywords], 0.0)
    for batch in batched(patents, BATCH, strict=False):
        texts = [Text(patent) for patent in batch]
        sections.apply(texts)  # it also splits and hashes the tokens, which all stages share
        gc.freeze()  # a worker holds only one batch, so earlier ones must not slow the collector
        for stage in seconds:
            started = time.process_time()
            stage.apply(texts)
            seconds[stage] += time.process_time() - started
    for stage, spent in seconds.items():
        print(f"{stage.__name__.rpartition('.')[2]:9} {1000 * spent / len(patents):.1f} ms of one core a patent")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--patents", type=int, default=1000, help="how many of part 6 to time")
    options = parser.parse_args()
    print_scores([example for example in examples_among(patents_of(options.data, 1, 2, 3, 4, 5)) if example.held_out])
    print_times(list(islice(patents_of(options.data, 6), options.patents)))


if __name__ == "__main__":
    main()
