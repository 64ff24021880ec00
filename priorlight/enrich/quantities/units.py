"""The grammar of units: products, quotients and powers of the catalogue's simple units."""

import re
from collections.abc import Container
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from priorlight.enrich.quantities.catalogue import TOKEN, Atom, Catalogue, Factors
from priorlight.enrich.quantities.numbers import exponent
from priorlight.enrich.quantities.page import LETTER, Page
from priorlight.enrich.quantities.rows import any_of
from priorlight.enrich.quantities.scales import Scale, Unit
from priorlight.enrich.quantities.wording import Wording
from priorlight.patent import Basis

_FIRST_TOKEN = re.compile(TOKEN)
_NEXT_TOKEN = re.compile(rf"[\s.-]{{0,3}}({TOKEN})")
_MARKED_POWER = (
    r"\s?(?:\^|\*\*)\s?(?:[({][-−]?[1-4][)}]|[-−]?[1-4])"  # ^-3
    r"|[⁻−-]?[¹²³⁴]|<sup>[-−]?[1-4]</sup>|\.sup\.-?[1-4]"
    r"|[23](?![^\W_]|[.,]\d)|[23](?=[KV]\b)"  # cm3, m2K
)
_BARE_POWER = r"\s?[-−]\s?[1-3]|\s[23]"  # cm-1, or the start of a range: 1 cm-3 cm
_NAME_GOES_ON = re.compile(rf"[-,]{LETTER}")
_MOST_FACTORS = 6
_LONGEST_PAIR = 6
_SHARES = frozenset({"percent", "parts"})


class Written(NamedTuple):
    """A unit in a text. `spelling` is that of a simple unit, and None for a compound."""

    unit: Unit
    end: int
    spelling: str | None


class _Factor(NamedTuple):
    atoms: Factors
    end: int
    spelling: str | None


class UnitReader:
    def __init__(self, catalogue: Catalogue, wording: Wording, ambiguous: Container[str]) -> None:
        self._catalogue, self._wording, self._ambiguous = catalogue, wording, ambiguous
        words = wording.words
        per = any_of(words["per"])
        self._per = re.compile(rf"/\s?|{per}\s")
        self._join = re.compile(
            rf"(?P<per>\.?\s?/\s?|\.?[\s-]{per}[\s-])(?:(?P<count>10{{1,3}}|24)(?:\s|(?={LETTER}{{2}})))?"  # g/10 min
            rf"|(?P<dot>\.?\s?[·•*]\s?)"
            rf"|[\s.×-](?=[^\s\d])|(?<=[\d¹²³])(?={LETTER})"  # N m, m^2s^-1
        )
        self._powers = dict.fromkeys(words["square"] | words["squared"], 2) | dict.fromkeys(
            words["cubic"] | words["cubed"], 3
        )
        self._power_before = re.compile(rf"({any_of(words['square'] | words['cubic'])})[\s.-]{{1,2}}")
        self._power = re.compile(
            rf"(?P<marked>{_MARKED_POWER})|(?P<bare>{_BARE_POWER})(?![.,]?\d|{LETTER}++(?![-−][1-3])|\s?[%°])"
            rf"|\s(?P<word>{any_of(words['squared'] | words['cubed'])})"
        )
        self._qualifiers = {
            token
            for phrase in (*wording.basis_before, *self._powers, *words["per"])
            for token in re.findall(TOKEN, phrase)[:1]
        } | {"/", "("}
        inside = catalogue.inner_tokens.union(*(phrase.split() for phrase in wording.basis_after), self._qualifiers)
        opening = {word for word in words["stop"] if word in inside or catalogue.starts_unit(word) or len(word) == 1}
        self._read_closed = lru_cache(maxsize=8192)(lambda text: self._read(Page(text), 0))
        self._closed = re.compile(rf"[^,;()|]{{0,14}}?(?:[,;)|](?![^\W\d])|\s{any_of(words['stop'] - opening)}\s|$)")
        self.may_start = lru_cache(maxsize=16384)(self._may_start)

    def _may_start(self, token: str) -> bool:
        """Whether a unit can start with the token."""
        qualifies = token != "(" and token.lower() in self._qualifiers
        return qualifies or self._catalogue.starts_unit(token) or (len(token) > 2 and bool(self._two_symbols(token)))

    def _two_symbols(self, token: str) -> tuple[Atom, Atom] | None:
        for cut in range(len(token) - 1, 0, -1) if len(token) <= _LONGEST_PAIR else ():
            if (first := self._catalogue.atom(token[:cut])) and (second := self._catalogue.atom(token[cut:])):
                return first, second
        return None

    def read(self, page: Page, start: int) -> Written | None:
        """The longest unit at `start` that makes sense."""
        # Patents repeat "mg," and "°C for" by the thousand, and nothing after such an end can change the reading.
        if closed := self._closed.match(page.text, start):
            written = self._read_closed(closed[0])
            return written and Written(written.unit, start + written.end, written.spelling)
        return self._read(page, start)

    def _read(self, page: Page, start: int) -> Written | None:
        token = _FIRST_TOKEN.match(page.lower, start)
        if token is None:
            return None
        if token[0] in self._qualifiers:
            if share := self._wording.share_before.match(page.lower, start):
                written = self._compound(page, share.end(), self._wording.basis_before[" ".join(share[1].split())])
                if written and written.unit.basis:
                    return Written(written.unit, written.end, None)
            if per := self._per.match(page.lower, start):
                written = self._compound(page, per.end(), None, ((_count(1), 1),))
                if written and self._catalogue.is_listed(written.unit):
                    return written
        written = self._compound(page, start, None)
        if written and written.unit.property.unit in _SHARES:
            return self.with_basis(page, written, written.end)
        return written

    def with_basis(self, page: Page, written: Written, start: int) -> Written:
        """The unit with the `by weight` at `start`, if there is one."""
        if not (share := self._wording.share_after.match(page.lower, start)):
            return written
        unit, basis = written.unit, self._wording.basis_after.get(" ".join(share[2].split()))
        return Written(Unit(unit.property, unit.step, Fraction(0), basis or unit.basis), share.end(), None)

    def named(self, spelling: str) -> Unit | None:
        """The unit that the whole of `spelling` is."""
        written = self.read(Page(spelling), 0)
        return written.unit if written and not spelling[written.end :].strip(".") else None

    def _compound(self, page: Page, start: int, basis: Basis | None, atoms: Factors = ()) -> Written | None:
        catalogue = self._catalogue
        below, factor = bool(atoms), self._factor(page, start)
        best, sure = None, True
        while factor and len(atoms) < _MOST_FACTORS:
            atoms += tuple((atom, -abs(power)) for atom, power in factor.atoms) if below else factor.atoms
            if len(atoms) > 1 or not atoms[0][0].counts:
                unit = catalogue.compose(atoms, basis)
                if catalogue.is_listed(unit) or (sure and len(atoms) > 1):
                    best = Written(unit, factor.end, factor.spelling if len(atoms) == 1 else None)
            if not (join := self._join.match(page.lower, factor.end)):
                break
            last, factor = factor, self._factor(page, join.end(), grouped=bool(join["per"]))
            if factor is None or not self._can_join(last, join, factor) or _starts_name(page, join, factor):
                break
            below, sure = (
                below or bool(join["per"]),
                sure and bool(join["per"] or join["dot"] or factor.atoms[0][1] < 0),
            )
            if join["count"]:
                atoms += ((_count(int(join["count"])), -1),)
        return best

    def _can_join(self, last: _Factor, join: re.Match[str], factor: _Factor) -> bool:
        before, (after, power) = last.atoms[-1][0], factor.atoms[0]
        if not after.scale.dimensions:  # 25 °C/60%
            return False
        alike = before.scale.dimensions == after.scale.dimensions
        if join["per"]:  # but not 10 mg/100 mg tablets
            return not (alike and join["count"] and last.spelling == factor.spelling)
        if not before.scale.dimensions:  # 0.1% N
            return power < 0
        return (
            bool(join["dot"])
            or power < 0
            or not (alike or (factor.spelling in self._ambiguous and factor.spelling != "g"))
        )

    def _factor(self, page: Page, start: int, *, grouped: bool = False) -> _Factor | None:
        text = page.text
        if grouped and text.startswith("(", start):
            return self._group(page, start + 1)
        power = 1
        if not (found := self._atom(page, start)):
            if not (before := self._power_before.match(page.lower, start)):
                return self._run_together(page, start)
            if not (found := self._atom(page, before.end())):
                return None
            power = self._powers[before[1]]
        atom, end, spelling = found
        raised = self._power.match(text, end) if atom.scale.dimensions and not atom.scale.offset else None
        if raised and not (raised["bare"] and self._starts_range(page, raised, atom)):
            power = self._powers[raised["word"]] if raised["word"] else exponent(raised[0])
            return _Factor(((atom, power),), raised.end(), None)
        if text[end : end + 1].isdigit() and text[end - 1].isalpha():  # H2O
            return None
        return _Factor(((atom, power),), end, spelling if power == 1 else None)

    def _starts_range(self, page: Page, raised: re.Match[str], atom: Atom) -> bool:
        following = self._atom(page, raised.end() + 1)
        if following and following[0].scale.dimensions == atom.scale.dimensions:
            return True
        return raised[0][-2].isspace() and "−" not in raised[0] and atom.scale.dimensions != (("meter", 1),)

    def _group(self, page: Page, start: int) -> _Factor | None:
        """The `m·K)` of `W/(m·K)`."""
        atoms: Factors = ()
        while len(atoms) < _MOST_FACTORS and (factor := self._factor(page, start)):
            atoms += factor.atoms
            if close := re.match(r"\.?\)", page.text[factor.end : factor.end + 2]):
                return _Factor(atoms, factor.end + close.end(), None)
            if not (join := self._join.match(page.lower, factor.end)) or join["per"]:
                break
            start = join.end()
        return None

    def _run_together(self, page: Page, start: int) -> _Factor | None:
        """Two symbols with nothing between, where a sign shows that they are units: Ωcm, gcm⁻³, J/kgK."""
        if not (token := _FIRST_TOKEN.match(page.text, start)):
            return None
        end, power = token.end(), 1
        if (raised := self._power.match(page.text, end)) and not raised["word"]:
            end, power = raised.end(), exponent(raised[0])
        per_kelvin = token[0].endswith("K") and page.text.endswith(("/", "("), 0, start)
        if (power < 0 or "Ω" in token[0] or per_kelvin) and (pair := self._two_symbols(token[0])):
            return _Factor(((pair[0], 1), (pair[1], power)), end, None)
        return None

    def _atom(self, page: Page, start: int) -> tuple[Atom, int, str] | None:
        catalogue, best = self._catalogue, None
        token = _FIRST_TOKEN.match(page.text, start)
        spelling = token[0] if token else ""
        while token:
            if atom := catalogue.atom(spelling):
                best = atom, token.end(), spelling
            if spelling.lower() not in catalogue.unfinished:
                break
            if token := _NEXT_TOKEN.match(page.text, token.end()):
                spelling = f"{spelling} {token[1]}"
        return best


def _starts_name(page: Page, join: re.Match[str], factor: _Factor) -> bool:
    """Whether a letter after a space starts the name of a substance: 2 mM L-glutamine."""
    return join[0].isspace() and _NAME_GOES_ON.match(page.text, factor.end) is not None


@cache
def _count(count: int) -> Atom:
    return Atom(Scale((), Fraction(count)), counts=True)
