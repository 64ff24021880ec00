"""One run of a source: finds the files that are new, and ingests them."""

import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from fnmatch import fnmatch
from itertools import batched
from pathlib import Path

import httpx2
import lxml.html

from priorlight.errors import PriorlightError
from priorlight.ingest.folders import files_in
from priorlight.settings import Settings
from priorlight.workers.feeding import Feeder
from priorlight.workers.sources.config import Source, read_sources
from priorlight.workers.sources.downloading import Downloader
from priorlight.workers.sources.schedule import queue_source

# A run stops here and queues the next, so that years of back files need little disk and let uploads in between.
_RUN_BYTES = 2_000_000_000
_RUN_FILES = 5_000
_UNFINISHED = (".part", ".partial", ".tmp", ".crdownload", ".filepart")


@dataclass(frozen=True)
class _Offer:
    """A file that a source has. Its `version` changes with its content, where the source can tell."""

    name: str
    version: str = ""

    def receipt(self, source: str) -> str:
        return hashlib.sha256(os.fsencode(f"{source}\0{self.name}\0{self.version}")).hexdigest()


def _matches(source: Source, name: str) -> bool:
    return fnmatch(name.lower(), source.match.lower()) and not name.lower().endswith(_UNFINISHED)


def _in_folder(source: Source, folder: Path) -> Iterator[_Offer]:
    """Oldest first, so that a later correction is the copy that stays."""
    found = [
        (path.stat(), path) for path in files_in(folder.absolute()) if _matches(source, path.name) and path.is_file()
    ]
    for status, path in sorted(found, key=lambda one: (one[0].st_mtime, one[1])):
        if time.time() - status.st_ctime >= source.settle_seconds:  # a copy may keep an old mtime while it grows
            yield _Offer(str(path), f"{status.st_size} {status.st_mtime_ns}")


def _in_listing(source: Source, page: httpx2.Response) -> Iterator[_Offer]:
    links = {page.url.join(anchor.get("href", "")) for anchor in lxml.html.fromstring(page.content).iter("a")}
    for link in sorted(links, key=str):
        name = link.path.rpartition("/")[2]
        if link.scheme in ("http", "https") and link.path != page.url.path and name and _matches(source, name):
            yield _Offer(str(link))


def _offers(source: Source, downloader: Downloader) -> Iterator[_Offer]:
    if source.folder:
        yield from _in_folder(source, source.folder)
    elif source.listing:
        yield from _in_listing(source, downloader.page(source.listing))
    elif source.url and source.since:
        days = range(0, (date.today() - source.since).days + 1, source.every_days)
        yield from map(_Offer, dict.fromkeys(source.url.format(date=source.since + timedelta(day)) for day in days))


def _new(feeder: Feeder, name: str, offers: Iterator[_Offer]) -> Iterator[_Offer]:
    for some in batched(offers, 1000, strict=False):
        known = feeder.store.collected.among([offer.receipt(name) for offer in some])
        yield from (offer for offer in some if offer.receipt(name) not in known)


def _gather(settings: Settings, feeder: Feeder, name: str, source: Source, folder: Path) -> list[str]:
    """Puts the new files into the job's folder, and gives what went wrong with the others."""
    job, files, receipts, faults, size = feeder.job, list[str](), list[str](), [], 0
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with Downloader(source, settings.home / "downloads", feeder.check) as downloader:
        for offer in _new(feeder, name, _offers(source, downloader)):
            if size > _RUN_BYTES or len(files) >= _RUN_FILES:
                queue_source(feeder.store, name)
                break
            target = folder / str(len(files))
            try:
                target.symlink_to(offer.name) if source.folder else downloader.save(offer.name, target)
            except httpx2.HTTPError as error:
                not_out_yet = (
                    source.url and isinstance(error, httpx2.HTTPStatusError) and error.response.status_code == 404
                )
                faults += [] if not_out_yet else [f"{offer.name}: {str(error).partition('\n')[0]}"]
                continue
            files.append(os.fsencode(offer.name).decode(errors="replace"))
            receipts.append(offer.receipt(name))
            size += target.stat().st_size
    job.files, job.receipts, job.columns = files, receipts, source.columns
    feeder.store.jobs.save(job)
    return faults


def collect(settings: Settings, feeder: Feeder, folder: Path) -> None:
    job, sources = feeder.job, read_sources(settings)
    if job.source is None or job.source not in sources:
        raise PriorlightError(f'The source "{job.source}" is not in the sources file.')
    faults = [] if job.files and folder.exists() else _gather(settings, feeder, job.source, sources[job.source], folder)
    feeder.files(folder)
    feeder.store.collected.add(job.id, job.receipts)
    if faults:
        shutil.rmtree(folder)
        job.files, job.receipts, job.position = [], [], 0
        raise PriorlightError(f"The next run tries these again. {'; '.join(faults)}")
