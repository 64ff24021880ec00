"""Times varied queries through REST, with evidence for 20 hits, beside the bare engine. It needs a running serve."""

import argparse
import random
import re
import statistics
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from priorlight.cli.client import Api
from priorlight.ingest.files import read
from priorlight.patent import Patent
from priorlight.query.tree import Options
from priorlight.search.prepare import prepare
from priorlight.stack.address import running_address
from priorlight.stack.service import open_store
from priorlight.store.store import Store

PATENTS_SAMPLED = 300
STEMS = ["electro*", "poly*", "therm*", "micro*", "trans*", "hydr*", "photo*", "anneal*", "semiconduct*", "magnet*"]
ENDINGS = ["*amine", "*oxide", "*sensor", "*lysis", "*meter", "*acrylate", "*mab", "*silane", "wom?n", "*conduct*"]
SCALES = [
    ("°C", 20, 900, "temperature"),
    ("nm", 5, 800, "thickness"),
    ("mm", 1, 60, "diameter"),
    ("wt%", 1, 40, "polymer"),
    ("min", 2, 120, "stirred"),
    ("MPa", 1, 300, "strength"),
    ("V", 1, 50, "voltage"),
    ("mg", 1, 500, "dose"),
]

type Query = tuple[str, str]
"""Its text and dialect."""


def kinds(patents: list[Patent], chance: random.Random) -> dict[str, Callable[[], str]]:
    """Each kind's maker of queries. Their words stand close together in some abstract, so that most have hits."""
    runs = [
        run
        for patent in patents
        for passage in patent.abstract
        for run in re.findall(r" ([a-z]{5,}) ([a-z]{5,})(?: [a-z]{1,4}){0,2} ([a-z]{5,}) ", passage.text)
    ]

    def filled(*templates: str) -> Callable[[], str]:
        def make() -> str:
            (a, b, c), (d, _, _), patent = chance.choice(runs), chance.choice(runs), chance.choice(patents)
            unit, least, most, subject = chance.choice(SCALES)
            low = chance.randint(least, most)
            values = {"a": a, "b": b, "c": c, "d": d, "stem": chance.choice(STEMS), "ending": chance.choice(ENDINGS)}
            values |= {"range": f"{low}-{low + most // 5} {unit}", "bound": f">={low} {unit}", "subject": subject}
            values |= {"id": patent.id, "subclass": patent.ipc[0][:4], "subgroup": patent.ipc[0], "short": a[:5]}
            return chance.choice(templates).format_map(values)

        return make

    return {
        "words": filled("{a}", "{a} {c}", '"{b}"'),
        "phrases": filled('"{a} {b}"', '"{a} {b}" {c}', "{a}-{b}"),
        "Boolean": filled("({a} OR {d}) AND {c}", "{a} {b} NOT {d}", "{c} XOR {d}"),
        "fields": filled(
            "claims:{a}", "title,abstract:({a} OR {c})", "independent_claims:{c}", "background:{b}", "problem:{c}"
        ),
        "classes, dates, ids": filled("ipc:{subclass} {a}", "cpc:{subgroup}", "id:{id}", "filed:[2021 TO 2022-03] {c}"),
        "truncation": filled("{short}*", "{stem}", "{stem} {c}", "{ending}", "{a}~1"),
        "proximity": filled("{a} ADJ {b}", "{a} NEAR5 {c}", "{a} WITH {c}", '"{a} {b}" SAME {c}', "{a} NOT WITH {c}"),
        "truncated proximity": filled("{stem} NEAR5 {c}", "{short}* ADJ3 {c}", "{stem} WITH {short}*"),
        "nested proximity": filled("({a} ADJ {b}) NEAR5 {c}", "({a} NEAR3 {b}) WITH {c}", "({a} ADJ2 {b}) NEAR4 {c}"),
        "ranges": filled("{range}", "{bound}", "claims:within({range})", "closed({range})", "of({subject}, {range})"),
        "ranges near words": filled("{subject} WITH {range}", "{subject} NEAR8 {range}", "{range} SAME 1-2 h"),
        "ppubs": filled(
            "({a} adj {b}).clm.", "{b} near3 {c}", "({short}$4 {d}).ti,ab. and {c}", "{a} with {c} and @ad>=20210101"
        ),
    }


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def through_rest(api: Api, query: Query) -> float:
    return milliseconds(lambda: api.post("/v1/search", {"query": query[0], "dialect": query[1], "size": 20}))


def bare_engine(store: Store, query: Query) -> float:
    """The compiled query alone, for 20 ids and the exact total."""
    compiled = prepare(store, query[0], Options(query[1])).query
    body = {"query": compiled, "size": 20, "_source": False, "stored_fields": "_none_", "docvalue_fields": ["id"]}
    return milliseconds(lambda: store.engine.search(store.patents.index, body | {"track_total_hits": True}))


def drawn(makers: dict[str, Callable[[], str]], count: int) -> Iterator[tuple[str, Query]]:
    for _ in range(count):
        yield from ((kind, (make(), "ppubs" if kind == "ppubs" else "default")) for kind, make in makers.items())


def row(kind: str, times: list[tuple[float, float]]) -> str:
    columns = [
        (statistics.median(one), statistics.quantiles(one, n=20, method="inclusive")[-1])
        for one in zip(*times, strict=True)
    ]
    figures = "".join(f"{median:12.0f}{p95:8.0f}" for median, p95 in columns)
    return f"{kind:22}{len(times):7}{figures}{columns[0][0] / columns[1][0]:8.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--each", type=int, default=20, help="queries of each kind")
    parser.add_argument("--warm", type=int, default=10, help="other queries of each kind that run first, untimed")
    options = parser.parse_args()
    if not (address := running_address()):
        parser.error("Start `priorlight serve DATA/week` first, and wait until it has ingested the week.")
    api = Api(address.url)
    sampled = islice(read(options.data / "week" / "ipa230105-part2.zip"), 0, 3 * PATENTS_SAMPLED, 3)
    makers = kinds([one for one in sampled if isinstance(one, Patent) and one.ipc], random.Random(0))
    with open_store() as store:
        print(f"{store.patents.count():,} documents; times in ms")
        for _, query in drawn(makers, options.warm):
            through_rest(api, query)
        queries = list(drawn(makers, options.each))
        rest = [through_rest(api, query) for _, query in queries]
        timed = [
            (kind, query, (time, bare_engine(store, query))) for (kind, query), time in zip(queries, rest, strict=True)
        ]
    print(f"{'kind':22}{'queries':>7}{'REST median':>12}{'95%':>8}{'bare median':>12}{'95%':>8}{'ratio':>8}")
    for wanted in makers:
        print(row(wanted, [times for kind, _, times in timed if kind == wanted]))
    print(row("all", [times for _, _, times in timed]))
    for _, (text, _), (slow, bare) in sorted(timed, key=lambda one: one[2], reverse=True)[:5]:
        print(f"slow: {slow:.0f} (bare {bare:.0f}) {text}")


if __name__ == "__main__":
    main()
