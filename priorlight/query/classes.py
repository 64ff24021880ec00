"""The levels of an IPC or CPC symbol, and its place in the scheme."""

LEVELS = ("section", "class", "subclass", "group", "subgroup")


def levels(symbol: str) -> dict[str, str]:
    """A symbol's own level last, after those above it: `H01M10` gives `H`, `H01`, `H01M` and itself."""
    cuts = dict.fromkeys((symbol[:1], symbol[:3], symbol[:4], symbol.partition("/")[0], symbol))
    return dict(zip(LEVELS, cuts, strict=False))


def scheme_order(symbol: str) -> str:
    """A key that sorts as the scheme does, and starts the keys of all that a level holds. Subgroups are decimals."""
    group, _, subgroup = symbol[4:].partition("/")
    return symbol[:4] + (group and group.zfill(4)) + (subgroup and subgroup.ljust(6, "0"))
