"""Writes superscripts as plain text that a person can read and a search can match."""

import re

RAISE, LOWER = "\x01", "\x02"
"""Stand around a superscript. XML cannot hold these characters."""

_RAISED = re.compile(f"(?P<before> ?){RAISE}(?P<script>[^{RAISE}{LOWER}]*){LOWER}")
_EXPONENT = re.compile(r"[+-]?\d+(?:[./]\d+)?")  # 3, -15, 1/2
_CHARGE = re.compile(r"\d?[+-]")  # +, 2+
_ORDINALS = frozenset({"st", "nd", "rd", "th", "er", "e", "ème"})
_MINUS = str.maketrans("−–‐‑—", "-----")
_SMALL_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def flatten_superscripts(text: str) -> str:
    """`10^-15`, `cm^3`, `2^(n-1)`, `¹³C`; but `R1`, `Ca2+` and `4th`, which is how people type those."""
    if RAISE not in text:
        return text
    return _RAISED.sub(_written, text).replace(RAISE, "^").replace(LOWER, "")


def _written(found: re.Match[str]) -> str:
    space, raw = found["before"], found["script"]
    script = raw.strip().translate(_MINUS)
    base = found.string[max(found.start() - 1, 0) : found.start()]
    after = " " if raw[-1:].isspace() else ""
    following = after or found.string[found.end() : found.end() + 1]
    if script in ("o", "0") and base.isdigit() and following in ("C", "F"):
        return f"{space}°"
    if (space or not (base.isalnum() or base in (")", "]"))) and script.isdigit() and following.isalpha():
        return space + script.translate(_SMALL_DIGITS)
    if base.isdigit() and _EXPONENT.fullmatch(script):
        return f"^{script}{after}"
    if _stays_on_the_line(base, script):
        return space + script + after
    return f"{space}^{script}{after}" if _is_one_term(script) else f"{space}^({script}){after}"


def _stays_on_the_line(base: str, script: str) -> bool:
    if base.isdigit():
        return script in _ORDINALS or not any(map(str.isalnum, script))
    label = base.isupper() and script[:1].isalnum() and len(script) <= 3
    return label or bool(_CHARGE.fullmatch(script)) or not any(map(str.isalnum, script))


def _is_one_term(script: str) -> bool:
    return script.isalnum() or bool(_EXPONENT.fullmatch(script) or _CHARGE.fullmatch(script))
