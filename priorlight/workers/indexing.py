"""A worker's job: parse, enrich and store one batch. Doing a batch twice stores what doing it once does."""

import logging
import time
from dataclasses import replace

import tenacity

from priorlight.enrich.pipeline import enrich
from priorlight.errors import InputError, UnavailableError
from priorlight.ingest.files import RawDocument, parse
from priorlight.patent import Patent, Rejection
from priorlight.store.engine import EngineError
from priorlight.store.patents import Origin
from priorlight.store.store import Store
from priorlight.workers.batch import Batch, Outcome, digest
from priorlight.workers.copies import Copy, completed

log = logging.getLogger(__name__)


@tenacity.retry(
    retry=tenacity.retry_if_exception(lambda error: isinstance(error, EngineError) and error.status == 429),
    wait=tenacity.wait_random_exponential(0.2, 5),
    stop=tenacity.stop_after_attempt(6),
    reraise=True,
)
def _write(store: Store, copies: list[Copy], into: str | None) -> list[EngineError | None]:
    errors = store.patents.write([(copy.patent, copy.origin) for copy in copies], into)
    for error in errors:
        if error and error.status not in (400, 409):
            raise error
    return errors


def _enrich_and_write(store: Store, copies: list[Copy], into: str | None, outcome: Outcome) -> list[Copy]:
    """Counts what is indexed or rejected, and returns the copies that met a conflict."""
    try:
        outcome.spent(enrich([copy.patent for copy in copies]))
        started = time.process_time()
        errors = _write(store, copies, into)
        outcome.spent({"encode and send": time.process_time() - started})
    except UnavailableError:
        raise
    except Exception as error:
        enrich([Patent("probe", "A plate 5 mm thick")])  # raises if the fault lies in a model or a data file
        if len(copies) > 1:
            return [conflict for copy in copies for conflict in _enrich_and_write(store, [copy], into, outcome)]
        item = copies[0].item
        log.exception("Could not enrich %s", item.source)
        outcome.rejected[item.position] = Rejection(item.source, f"Enrichment failed: {error!r}")
        return []
    outcome.indexed += errors.count(None)
    for copy, refusal in zip(copies, errors, strict=True):
        if refusal and refusal.status == 400:
            outcome.rejected[copy.item.position] = Rejection(copy.item.source, str(refusal))
    return [copy for copy, refusal in zip(copies, errors, strict=True) if refusal and refusal.status == 409]


def _index_files(store: Store, batch: Batch, outcome: Outcome) -> None:
    started, copies = time.process_time(), []
    for item in batch.items:
        try:
            patent = parse(RawDocument(item.source, item.format, item.content))
        except InputError as error:
            outcome.rejected[item.position] = Rejection(item.source, str(error))
        else:
            copies.append(Copy(item, patent, Origin(digest(item.content), batch.job, batch.sequence + item.position)))
    outcome.spent({"read": time.process_time() - started})
    first_try = True
    while copies:
        conflicts = _enrich_and_write(store, completed(store, copies, first_try=first_try), None, outcome)
        rejoin = {copy.item.position for copy in conflicts if copy.origin.replaces is not None}
        copies, first_try = [copy for copy in copies if copy.item.position in rejoin], False
        if copies:
            store.engine.refresh(store.patents.index)


def _index_stored(store: Store, batch: Batch, outcome: Outcome) -> None:
    stored = store.patents.copies([item.source for item in batch.items])
    copies = [Copy(item, *stored[item.source]) for item in batch.items if item.source in stored]
    if batch.into:
        copies = [replace(copy, origin=replace(copy.origin, replaces=None)) for copy in copies]
    if copies:
        _enrich_and_write(store, copies, batch.into, outcome)


def index_batch(store: Store, batch: Batch) -> Outcome:
    outcome = Outcome()
    (_index_stored if batch.stored else _index_files)(store, batch, outcome)
    outcome.unchanged = len(batch.items) - outcome.indexed - len(outcome.rejected)
    return outcome
