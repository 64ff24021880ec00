"""Words errors, so that each says what is wrong, where, and what to do."""

from collections.abc import Iterable
from difflib import get_close_matches

from priorlight.errors import InputError, TooLargeError


def mistake(position: int, what: str, advice: str) -> InputError:
    return InputError(f"{what} at character {position}. {advice}", position)


def too_large(position: int, what: str, advice: str) -> TooLargeError:
    return TooLargeError(f"{what} at character {position}. {advice}", position)


def nearest(typed: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(typed.lower(), list(known), 1, 0.7)), None)
