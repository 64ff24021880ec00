"""Reads dates as people and spreadsheets write them, without guessing."""

import re
from datetime import date, datetime

lazy import dateutil.parser

from priorlight.errors import InputError

_ISO = re.compile(r"(\d{4})[-/. ]?(\d\d)[-/. ]?(\d\d)(?:[T ].*)?|(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_LONGEST_DATE = 60
# A part that the text lacks is taken from the default, so two defaults show that it is missing.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))


def written_date(text: str, order: str | None) -> date:
    """`order` is dmy or mdy. Dates with full stops, as in 05.01.2023, have the day first."""
    try:
        if iso := _ISO.fullmatch(text):
            return date(*(int(part) for part in iso.groups() if part))
        orders = [order == "dmy"] if order else [True] if re.match(r"\d+\.\d+\.", text) else [True, False]
        readings = {_whole_date(text, day_first) for day_first in orders}
    except (ValueError, ArithmeticError) as error:
        raise InputError(f'"{text[:_LONGEST_DATE]}" is not a whole date. Write it as 2023-01-05.') from error
    if len(readings) > 1:
        raise InputError(
            f'"{text}" can be read day first or month first. '
            "Write it as 2023-01-05, or put dates=dmy or dates=mdy in the column map."
        )
    return readings.pop()


def _whole_date(text: str, day_first: bool) -> date:
    if len(text) > _LONGEST_DATE or not re.search(r"\b\d{4}\b", text):
        raise ValueError("no year of four digits")
    [day] = {dateutil.parser.parse(text, default=d, dayfirst=day_first, ignoretz=True).date() for d in _DEFAULTS}
    return day
