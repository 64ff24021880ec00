"""Reads `[a TO b]`, which dates and classes share."""

import re

_BRACKETED = re.compile(r"\[\s*(.+?)\s+TO\s+(.+?)\s*\]", re.IGNORECASE)


def bracketed(text: str) -> tuple[str | None, str | None] | None:
    """Both ends as typed, with None for `*`."""
    if not (found := _BRACKETED.fullmatch(" ".join(text.split()))):
        return None
    first, last = (None if end == "*" else end.strip('"') for end in found.groups())
    return first, last
