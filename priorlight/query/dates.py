"""Reads a date, a period or comparisons with them."""

import calendar
import re
from datetime import date, timedelta

from priorlight.query.bounds import bracketed
from priorlight.query.mistakes import mistake
from priorlight.query.tree import AnyOf, Dates, Node

_DATE = re.compile(r"(\d{4})(?:[-/.]?(\d\d)(?:[-/.]?(\d\d))?)?\*?", re.ASCII)  # 2020, 2020-06, 20200630
_TWO_DATES = re.compile(r"(\d{4,8})[-–](\d{4,8})")  # 2020-2022
_COMPARISONS = re.compile(r"(<>|[<>]=?|=)([^<>=]+)")  # >=20200101
_DAY = timedelta(days=1)
_FORMS = "Write 2020, 2020-06, 2020-06-30, [2020 TO 2022-06] or >=2020."


def _period(text: str, position: int) -> tuple[date, date]:
    """The first and last day of a year, month or day."""
    try:
        if not (found := _DATE.fullmatch(text)) or not 1000 <= (year := int(found[1])) < 9999:
            raise ValueError(text)
        last_month = int(found[2] or 12)
        last_day = int(found[3] or calendar.monthrange(year, last_month)[1])
        return date(year, int(found[2] or 1), int(found[3] or 1)), date(year, last_month, last_day)
    except ValueError:
        raise mistake(position, f'"{text}" is no date', _FORMS) from None


def _compared(text: str, position: int) -> tuple[date | None, date | None]:
    firsts, lasts = [], []
    for sign, typed in _COMPARISONS.findall(text):
        first, last = _period(typed, position)
        if "<" not in sign:
            firsts.append(last + _DAY if sign == ">" else first)
        if ">" not in sign:
            lasts.append(first - _DAY if sign == "<" else last)
    return max(firsts, default=None), min(lasts, default=None)


def read_dates(field: str, text: str, position: int) -> Node:
    compact = re.sub(r'[\s"]', "", text).replace("≥", ">=").replace("≤", "<=")
    if compact.startswith("<>"):
        start, end = _period(compact[2:], position)
        return AnyOf((Dates(field, None, start - _DAY), Dates(field, end + _DAY, None)))
    if "<>" not in compact and re.fullmatch(f"(?:{_COMPARISONS.pattern})+", compact):
        first, last = _compared(compact, position)
    else:
        two = _TWO_DATES.fullmatch(compact)
        earlier, later = bracketed(text) or ((two[1], two[2]) if two else (compact, compact))
        first = _period(earlier, position)[0] if earlier else None
        last = _period(later, position)[1] if later else None
    if first and last and first > last:
        raise mistake(position, "The period ends before it starts", "Put the earlier date first.")
    return Dates(field, first, last)
