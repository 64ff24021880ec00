"""Truncated words. In a pattern `*` is any characters, `?` exactly one, and each `$` one or none."""

import fnmatch
import re
from functools import lru_cache

TYPED_WILDCARD = re.compile(r"\$\d{0,2}|[*?]")
WILDCARDS = re.compile(r"[*?$]+")
_OPTIONAL_RUN = re.compile(r"\$+")


def from_typed(wildcard: str) -> str:
    """`$` alone is `*`, and `$3` is up to three characters."""
    return wildcard.replace("$", "*") if len(wildcard) == 1 else "$" * int(wildcard[1:])


def as_typed(pattern: str) -> str:
    return _OPTIONAL_RUN.sub(lambda run: f"${len(run[0])}", pattern)


def is_truncated(pattern: str) -> bool:
    return "*" in pattern or "?" in pattern or "$" in pattern


def longest_literal(pattern: str) -> str:
    """Text that every match holds."""
    return max(WILDCARDS.split(pattern), key=len)


@lru_cache(maxsize=1024)
def compiled(pattern: str) -> re.Pattern[str]:
    """`fnmatch` writes an expression that does not backtrack, which matters on gene sequences."""
    expression = fnmatch.translate(pattern)
    return re.compile(re.sub(r"(?:\\\$)+", lambda run: f".{{0,{len(run[0]) // 2}}}?", expression))
