"""The properties and the spellings of simple units, from the data files, and what their products measure."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import cast

from priorlight.enrich.quantities.page import LETTER, plain
from priorlight.enrich.quantities.rows import blaming, items, rows
from priorlight.enrich.quantities.scales import (
    Dimensions,
    Property,
    Scale,
    Unit,
    base_definition,
    product,
    scale_of,
    stored_name,
)
from priorlight.patent import Basis

TOKEN = rf"{LETTER}++|[^\s.-]"

_DEFINITION = re.compile(r"(?P<logarithmic>dB of )?(?P<scale>.+?)(?: by (?P<basis>mass|volume|mole|atom))?")
_SHARES: dict[str, Basis] = {"kilogram": "mass", "meter ** 3": "volume", "mole": "mole"}
_SHORTEST_CASELESS = 3
"""KHZ can only be kHz, but MS, Ms, mS and ms all differ."""


@dataclass(frozen=True, slots=True, eq=False)
class Atom:
    """A unit that is not composed of others, with its prefix."""

    scale: Scale
    basis: Basis | None = None
    logarithmic: bool = False
    counts: bool = False


type Factors = tuple[tuple[Atom, int], ...]


class Catalogue:
    """Spellings are keyed by their tokens, with a space between."""

    def __init__(self) -> None:
        self.properties: dict[str, Property] = {}
        self.nouns: dict[str, set[str]] = defaultdict(set)
        """For each stored unit, the nouns that say what its values are of."""
        self._measured: dict[Dimensions, tuple[Property, Fraction]] = {}
        self._symbols: dict[str, Atom] = {}
        self._names: dict[str, Atom] = {}
        self._load_properties()
        self._load_units()
        spellings = [spelling.lower().split() for spelling in (*self._symbols, *self._names)]
        self._first_symbols = {symbol.split()[0] for symbol in self._symbols}
        self._first_names = {name.split()[0] for name in self._names}
        self.inner_tokens = {token for tokens in spellings for token in tokens[1:]}
        self.unfinished = {" ".join(tokens[:count]) for tokens in spellings for count in range(1, len(tokens))}
        self.compose = lru_cache(maxsize=4096)(self._compose)

    def atom(self, spelling: str) -> Atom | None:
        return self._symbols.get(spelling) or self._names.get(spelling.lower())

    def starts_unit(self, token: str) -> bool:
        return token in self._first_symbols or token.lower() in self._first_names

    def is_listed(self, unit: Unit) -> bool:
        return unit.property.unit in self.properties

    def defined(self, definition: str) -> Unit:
        return self.compose(((_atom(definition), 1),), None)

    def _compose(self, factors: Factors, basis: Basis | None) -> Unit:
        first = factors[0][0]
        simple = factors == ((first, 1),)
        scale = first.scale if simple else product((atom.scale, power) for atom, power in factors)
        if not simple:
            scale, basis = self._kept_apart(scale, factors, basis)
        measured, size = self._measured.get(scale.dimensions) or _unlisted(scale.dimensions)
        logarithmic = simple and first.logarithmic
        basis = (basis or first.basis) if measured.unit in {"percent", "parts", "ratio"} else None
        return Unit(measured, scale.factor / size, scale.offset / size, basis, logarithmic=logarithmic)

    def _kept_apart(self, scale: Scale, factors: Factors, basis: Basis | None) -> tuple[Scale, Basis | None]:
        """Tells apart what dimensions alone cannot: N·m from J, mg/kg/day from Hz, and mg/kg from mL/L."""

        def stored(dimensions: Dimensions) -> str | None:
            return self._measured[dimensions][0].unit if dimensions in self._measured else None

        def as_kind(kind: str, same_as: str) -> Scale:
            return Scale(scale_of(kind).dimensions, scale.factor / scale_of(same_as).factor)

        first, power = factors[0]
        whole, head = stored(scale.dimensions), stored(product([(first.scale, power)]).dimensions)
        if whole == "joule" and "meter" in {stored(atom.scale.dimensions) for atom, _ in factors}:
            return as_kind("[meter * newton]", "joule"), None
        if whole == "hertz" and not first.counts and head != "hertz":
            return as_kind("[percent / second]", "percent / second"), None
        return scale, basis or _SHARES.get(head or "")

    def _load_properties(self) -> None:
        for place, (name, definition, signed, nouns) in rows(
            "quantity-properties.txt", "name", "unit", "signed", "nouns"
        ):
            with blaming(place):
                if signed not in {"", "signed"}:
                    raise ValueError(f'the third column is "signed" or empty, not "{signed}"')
                scale = scale_of(definition)
            new = Property(name, stored_name(definition), bool(signed))
            measured, _ = self._measured.setdefault(scale.dimensions, (new, scale.factor))
            self.properties[measured.unit] = measured
            self.nouns[measured.unit].update(noun.lower() for noun in items(nouns))

    def _load_units(self) -> None:
        prefixes = _prefixes()
        for place, cells in rows("quantity-units.txt", "definition", "symbols", "prefixes", "names"):
            definition, symbols, taken, names = cells
            with blaming(place):
                atom = _atom(definition)
                if unknown := set(taken.split()) - {prefix.symbols[0] for prefix in prefixes}:
                    raise ValueError(f'"{min(unknown)}" is not in quantity-prefixes.txt')
            self._add(atom, items(symbols), items(names))
            for prefix in prefixes:
                signs = prefix.symbols if prefix.symbols[0] in taken.split() else []
                self._add(
                    replace(atom, scale=Scale(atom.scale.dimensions, atom.scale.factor * prefix.factor)),
                    [sign + symbol for sign in signs for symbol in items(symbols)],
                    [word + gap + name for word in prefix.names for gap in ("", " ") for name in items(names) if taken],
                )
        caseless = defaultdict(list)
        for symbol, atom in self._symbols.items():
            caseless[symbol.lower()].append(atom)
        for symbol, atoms in caseless.items():
            if len(symbol) >= _SHORTEST_CASELESS and len({atom.scale for atom in atoms}) == 1:
                self._names.setdefault(symbol, atoms[0])

    def _add(self, atom: Atom, symbols: list[str], names: list[str]) -> None:
        self._symbols |= {_key(symbol): atom for symbol in symbols}
        for name in map(_key, names):
            self._names[name.lower()] = self._names[f"{name.lower()}s"] = atom


@dataclass(frozen=True, slots=True)
class _Prefix:
    factor: Fraction
    symbols: list[str]
    names: list[str]


def _prefixes() -> list[_Prefix]:
    prefixes = []
    for place, (power, symbols, names) in rows("quantity-prefixes.txt", "power of ten", "symbols", "names"):
        with blaming(place):
            if not symbols:
                raise ValueError("a prefix needs a symbol")
            prefixes.append(_Prefix(Fraction(10) ** int(power), items(plain(symbols)), items(names)))
    return prefixes


def _key(spelling: str) -> str:
    return spelling if spelling.isascii() and spelling.isalpha() else " ".join(re.findall(TOKEN, plain(spelling)))


def _atom(definition: str) -> Atom:
    if definition == "count":
        return Atom(scale_of("1"), counts=True)
    if not (parts := _DEFINITION.fullmatch(definition)):
        raise ValueError("the definition is missing")
    return Atom(scale_of(parts["scale"]), cast(Basis | None, parts["basis"]), bool(parts["logarithmic"]))


def _unlisted(dimensions: Dimensions) -> tuple[Property, Fraction]:
    name = stored_name(base_definition(dimensions))
    return Property(name, name, signed=True), Fraction(1000) ** dict(dimensions).get("gram", 0)
