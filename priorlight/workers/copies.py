"""Decides what each item of a batch stores: itself, or itself joined with the copy that is there."""

from dataclasses import dataclass, replace

from priorlight.patent import Patent
from priorlight.store.patents import Origin
from priorlight.store.store import Store
from priorlight.workers.batch import Item

_KEPT_IF_ABSENT = (
    *("title", "titles", "abstract", "claims", "description", "language", "published", "filed", "priority"),
    *("application", "related", "cites", "ipc", "cpc", "applicants", "inventors"),
)


@dataclass(frozen=True, slots=True)
class Copy:
    item: Item
    patent: Patent
    origin: Origin


def _has_full_text(patent: Patent) -> bool:
    return bool(patent.claims or patent.description)


def is_partial(patent: Patent) -> bool:
    """Offices also send bibliographic data alone, and claims or a description alone."""
    return not _has_full_text(patent) or not (patent.title or patent.abstract or (patent.claims and patent.description))


def _joined(copy: Copy, stored: Patent, stored_origin: Origin) -> Copy:
    pair = [(stored, stored_origin), (copy.patent, copy.origin)]
    (older, _), (newer, origin) = sorted(pair, key=lambda one: one[1].sequence)
    if _has_full_text(older):
        newer = replace(newer, **{name: getattr(newer, name) or getattr(older, name) for name in _KEPT_IF_ABSENT})
    return Copy(copy.item, newer, replace(origin, replaces=stored_origin.replaces))


def completed(store: Store, copies: list[Copy], *, first_try: bool) -> list[Copy]:
    """Joins each partial record with its stored copy, on condition that this copy stays until the write.

    A conflict on the first try with no copy to be found means a recent deletion, which only a later sequence passes.
    """
    stored = store.patents.copies({copy.patent.id for copy in copies if is_partial(copy.patent)})
    result = []
    for copy in copies:
        if is_partial(copy.patent) and copy.patent.id in stored:
            result.append(_joined(copy, *stored[copy.patent.id]))
        elif is_partial(copy.patent) and first_try:
            result.append(replace(copy, origin=replace(copy.origin, replaces=0)))
        else:
            result.append(copy)
    return result
