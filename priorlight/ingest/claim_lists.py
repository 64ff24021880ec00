"""Finds the single claims in a text that holds them all."""

import re
from itertools import pairwise

_NUMBER = r"(?P<first>\d{1,4})(?:\.? ?[-–] ?(?P<last>\d{1,4}))? ?[.)]"  # 1.  2)  1-14.  1.-14.
_PRINTED = re.compile(rf"\s*{_NUMBER}(?!\d)")
_START = re.compile(rf"(?:(?P<line>^)|(?<=[.)|] )){_NUMBER} ?(?=[A-ZÀ-Ý(])", re.MULTILINE)
_LONGEST_PREAMBLE = 200
_LONGEST_GAP = 5


def printed_number(claim: str) -> str | None:
    found = _PRINTED.match(claim)
    return found["first"] if found else None


def single_claims(text: str) -> list[str]:
    """Cuts where the next number starts a line or a sentence. "What is claimed is:" before claim 1 is left out."""
    text = "\n".join(line.strip() for line in text.splitlines() if line.strip())
    starts, previous = [0], 0
    for found in _START.finditer(text):
        number = int(found["first"])
        # OCR loses some numbers, so the start of a line may skip a few.
        if previous < number <= previous + (1 if found["line"] is None else _LONGEST_GAP):
            if number == 1 and found.start() <= _LONGEST_PREAMBLE:
                starts.clear()
            starts.append(found.start())
            previous = max(number, int(found["last"] or 0))
    return [claim for start, end in pairwise([*starts, len(text)]) if (claim := text[start:end].strip(" \n|"))]
