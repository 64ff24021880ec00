"""IPC and CPC symbols, however they are written."""

import re
from collections.abc import Iterable

_SUBCLASS = r"(?P<section>[A-HY]) ?(?:(?P<class>\d\d) ?(?P<subclass>[A-Z])?)?"  # H, H01, H01M
_SLASHED = r"0*(?P<group>\d{1,4})(?: ?[/:] ?(?P<subgroup>\d{1,6}))?"  # 10, 10/052, 010/052
_EDITION = r"(?:\(?\d{4}\.\d\d\)?|\d{8}\w*|\(\d{8}\))"  # (2010.01), 20060101AFI20090630BHEP
_SYMBOL = re.compile(rf"{_SUBCLASS}(?(subclass)(?: ?{_SLASHED})?)(?: ?{_EDITION})?", re.ASCII)
_PADDED = re.compile(r"([A-HY]\d\d[A-Z])(\d{4})(\d{6})", re.ASCII)  # WIPO's H01M0010052000
_FIXED_WIDTH = re.compile(r"[ \d]{0,2}([A-H] ?\d\d ?[A-Z])([ \d]{2}\d)(\d{2,5})\b.*", re.ASCII)  # G06F 1516
_SEPARATOR = re.compile(r"[;,|\n]|(?<=[\d)])\s+(?=[A-HY]\d\d[A-Z])")


def class_symbol(text: str) -> str | None:
    """A symbol at any level, from `H` to `H01M10/052`, or None if `text` is not one."""
    written = " ".join(text.upper().split())
    if padded := _PADDED.fullmatch(written):
        written = f"{padded[1]}{padded[2]}/{padded[3].rstrip('0'):0<2}"
    found = _SYMBOL.fullmatch(written)
    if not found:
        return None
    symbol = "".join(part or "" for part in found.group("section", "class", "subclass", "group"))
    return f"{symbol}/{found['subgroup']:0<2}" if found["subgroup"] else symbol


def office_symbols(texts: Iterable[str]) -> list[str]:
    """The symbols in an office's file, without the Locarno classes that designs have in their place."""
    return [symbol for text in texts if (symbol := _office_symbol(text))]


def _office_symbol(text: str) -> str | None:
    """Editions up to the seventh stand in fixed columns, or among other codes."""
    if found := re.search(r"[A-HY] ?\d\d ?[A-Z] *\d{1,4} */ *\d{1,6}", text):
        return class_symbol(found[0])
    if found := _FIXED_WIDTH.fullmatch(text.strip()):
        return class_symbol(f"{found[1]}{found[2]}/{found[3]}")
    return class_symbol(text)


def listed_symbols(text: str) -> list[str]:
    """The symbols of a list such as `H01M 10/052; H01M 4/13`, as written."""
    return [part.strip() for part in _SEPARATOR.split(text) if part.strip()]
