"""IPC and CPC symbols: their levels, their order in the scheme, and how a query gives them."""

import re

from priorlight.ingest.classes import class_symbol
from priorlight.query import patterns
from priorlight.query.bounds import bracketed
from priorlight.query.mistakes import mistake
from priorlight.query.tree import Classes, Codes

LEVELS = ("section", "class", "subclass", "group", "subgroup")
PAST_ALL = "~"
"""After a symbol's `scheme_order`, it sorts past all that the symbol's level holds."""

_TRUNCATED = re.compile(r"[A-HY*?$][A-Z\d/*?$]*")  # H01M10/05*
_DASHED = re.compile(r"(?P<first>(?P<group>[^-–/]+/)\d+)[-–](?P<last>.+)")  # C07C51/43-64
_FORMS = "Write H01M, H01M10, H01M10/052, H01M10/05* or [H01M10/05 TO H01M10/0587]."


def levels(symbol: str) -> dict[str, str]:
    """A symbol's own level last, after those above it: `H01M10` gives `H`, `H01`, `H01M` and itself."""
    cuts = dict.fromkeys((symbol[:1], symbol[:3], symbol[:4], symbol.partition("/")[0], symbol))
    return dict(zip(LEVELS, cuts, strict=False))


def scheme_order(symbol: str) -> str:
    """A key that sorts as the scheme does, and starts the keys of all that a level holds. Subgroups are decimals."""
    group, _, subgroup = symbol[4:].partition("/")
    return symbol[:4] + (group and group.zfill(4)) + (subgroup and subgroup.ljust(6, "0"))


def order_bounds(classes: Classes) -> tuple[str, str]:
    return scheme_order(classes.first or ""), scheme_order(classes.last or "") + PAST_ALL


def _symbol(text: str, position: int) -> str:
    if not (symbol := class_symbol(text)):
        raise mistake(position, f'"{text}" is no class symbol', _FORMS)
    return symbol


def _ends(text: str) -> tuple[str | None, str | None]:
    if dashed := _DASHED.fullmatch(text):
        return dashed["first"], dashed["group"] + dashed["last"] if dashed["last"].isdigit() else dashed["last"]
    return bracketed(text) or (text, text)


def _subgroup_warning(field: str, symbol: str) -> str:
    group = levels(symbol)["group"]
    return (
        f"{field}:{symbol} does not include the subgroups below it. To include them, search the range "
        f"{field}:[{symbol} TO {group}], which runs to the end of the main group, or end it at the last one you want."
    )


def read_classes(field: str, text: str, position: int, warnings: list[str]) -> Classes | Codes:
    if field == "ipc_predicted" and "/" in text:
        raise mistake(position, "Predictions have no subgroups", "Give a subclass or main group, such as H01M10.")
    if patterns.is_truncated(text) and not bracketed(text):
        pattern = patterns.TYPED_WILDCARD.sub(lambda sign: patterns.from_typed(sign[0]), "".join(text.upper().split()))
        if not _TRUNCATED.fullmatch(pattern):
            raise mistake(position, f'"{text}" is no class symbol', _FORMS)
        return Codes(field, re.sub(r"(?<=\d\d[A-Z])0+", "", pattern))
    classes = Classes(field, *(end and _symbol(end, position) for end in _ends(text)))
    first, past_last = order_bounds(classes)
    if first > past_last:
        raise mistake(position, "The range ends before it starts", "Subgroups sort as decimals: /0587 is before /06.")
    if classes.first and classes.first == classes.last and "/" in classes.first:
        warnings.append(_subgroup_warning(field, classes.first))
    return classes
