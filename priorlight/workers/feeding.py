"""Turns a job's files, or stored patents, into batches, and counts their outcomes into the job."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import batched, islice
from pathlib import Path

from priorlight.ingest.files import Progress, split_files
from priorlight.patent import Rejection
from priorlight.store.jobs import Job, Rejected
from priorlight.store.store import Store
from priorlight.workers.batch import Batch, Item, Outcome, digest, summed
from priorlight.workers.dispatch import Dispatcher

_BATCH_DOCUMENTS = 200
_BATCH_BYTES = 3_000_000
_STORED_BATCH = 20
_SAVE_SECONDS = 0.5


@dataclass(slots=True)
class _Slice:
    """A run of a job's documents, and how far the job is once they are settled."""

    end: int = 0
    progress: float = 0
    items: list[Item] = field(default_factory=list)
    settled: Outcome = field(default_factory=Outcome)
    """What needs no worker."""


def _file_slices(job: Job, folder: Path, start: int) -> Iterator[_Slice]:
    files = [(folder / str(number), name) for number, name in enumerate(job.files)]
    piece, filled, progress = _Slice(), 0, Progress()
    for position, raw in islice(enumerate(split_files(files, job.columns, progress)), start, None):
        piece.end, piece.progress = position + 1, progress.done / max(1, progress.total)
        if isinstance(raw, Rejection):
            piece.settled.rejected[position] = raw
        else:
            piece.items.append(Item(position, raw.source, raw.format, raw.content))
            filled += len(raw.content)
        if filled >= _BATCH_BYTES or len(piece.items) + len(piece.settled.rejected) >= _BATCH_DOCUMENTS:
            yield piece
            piece, filled = _Slice(), 0
    if piece.end:
        yield piece


@dataclass(frozen=True)
class Feeder:
    store: Store
    dispatcher: Dispatcher
    job: Job
    check: Callable[[], None]

    def files(self, folder: Path) -> None:
        """Ingests the job's files, which are named 0, 1, 2 and so on in the folder."""
        job = self.job
        self.store.changes.publish()
        # What this job wrote before an interruption goes again, since its change may not have been logged.
        self._count(self._batches(_file_slices(job, folder, job.position), lambda writer: writer != job.id))
        if job.indexed and job.unchanged:
            # A file may hold two copies of a document. If the later was skipped as unchanged, the earlier has now
            # replaced it. Sending what is not stored once more lets the later copy win.
            self.store.changes.publish()
            again = self._batches(_file_slices(job, folder, 0), lambda _: True)
            for _ in self.dispatcher.outcomes(again, self.check):
                pass

    def stored(self, ids: Iterable[str], total: int, into: str | None = None) -> None:
        """Enriches stored patents again."""
        job = self.job
        job.position = job.indexed = job.unchanged = job.rejected_count = 0

        def batches() -> Iterator[tuple[_Slice, Batch]]:
            for some in batched(enumerate(ids), _STORED_BATCH, strict=False):
                end, items = some[-1][0] + 1, [Item(position, one) for position, one in some]
                yield _Slice(end, end / max(total, end)), Batch(job.id, job.sequence, items, stored=True, into=into)

        self._count(batches())

    def _batches(self, slices: Iterable[_Slice], skip: Callable[[str], bool]) -> Iterator[tuple[_Slice, Batch]]:
        """Leaves out each document that is stored byte for byte, if `skip` holds for the job that wrote it."""
        for piece in slices:
            digests = [digest(item.content) for item in piece.items]
            same = {one for one, writer in self.store.patents.jobs_by_digest(digests).items() if skip(writer)}
            items = [item for item, one in zip(piece.items, digests, strict=True) if one not in same]
            piece.settled.unchanged = len(piece.items) - len(items)
            yield piece, Batch(self.job.id, self.job.sequence, items)

    def _count(self, batches: Iterable[tuple[_Slice, Batch]]) -> None:
        job, started, first_progress = self.job, time.monotonic(), self.job.progress
        saved = started
        with closing(self.dispatcher.outcomes(batches, self.check)) as outcomes:
            for piece, outcome in outcomes:
                outcome.add(piece.settled)
                contents = {item.position: item.content for item in piece.items}
                rejected = [
                    Rejected(at, rejection, contents.get(at, b"")) for at, rejection in outcome.rejected.items()
                ]
                self.store.jobs.reject(job.id, rejected)
                job.position, job.progress, job.error = piece.end, piece.progress, None
                job.indexed += outcome.indexed
                job.unchanged += outcome.unchanged
                job.rejected_count += len(rejected)
                job.seconds = summed(job.seconds, outcome.seconds)
                if (now := time.monotonic()) - saved > _SAVE_SECONDS and job.progress > first_progress:
                    job.seconds_left = round((now - started) * (1 - job.progress) / (job.progress - first_progress))
                    self.store.jobs.save(job)
                    saved = now
