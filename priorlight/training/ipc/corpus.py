"""Training documents as counted features on disk, so that memory does not grow with their text."""

from array import array
from collections.abc import Iterable, Iterator
from typing import IO

import numpy as np

from priorlight.enrich import sections
from priorlight.enrich.ipc.scheme import group_of
from priorlight.enrich.ipc.vocabulary import KEY_BITS, Counts, count_document
from priorlight.enrich.text import Text
from priorlight.patent import Patent

_ENTRY = np.dtype([("key", np.uint32), ("count", np.float16)])
_LARGEST_COUNT = np.finfo(np.float16).max


def classified(patents: Iterable[Patent]) -> Iterator[tuple[Patent, frozenset[str], Counts]]:
    """Each patent that has IPC codes, with its main groups and its features."""
    for patent in patents:
        if groups := frozenset(group_of(code) for code in patent.ipc if len(code) > 4):
            text = Text(patent)
            sections.apply([text])
            yield patent, groups, count_document(text)


class Corpus:
    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._starts = array("q", [0])
        self.groups: list[frozenset[str]] = []
        """Each document's main groups."""
        self.frequencies = np.zeros(1 << KEY_BITS, np.int32)
        """How many documents have each key."""

    def add(self, groups: frozenset[str], counts: Counts) -> None:
        entries = np.empty(len(counts.keys), _ENTRY)
        entries["key"], entries["count"] = counts.keys, np.minimum(counts.counts, _LARGEST_COUNT)
        self._starts.append(self._starts[-1] + self._spool.write(entries.tobytes()))
        self.groups.append(groups)
        self.frequencies[counts.keys] += 1

    def read(self, patents: Iterable[Patent]) -> None:
        """Adds the patents that have IPC codes."""
        for _, groups, counts in classified(patents):
            self.add(groups, counts)

    def counts(self, number: int) -> Counts:
        self._spool.seek(self._starts[number])
        entries = np.frombuffer(self._spool.read(self._starts[number + 1] - self._starts[number]), _ENTRY)
        return Counts(entries["key"], entries["count"].astype(np.float32))
