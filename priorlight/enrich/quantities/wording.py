"""The words around a number, from `quantity-words.txt`, as the patterns and sets that the readers use."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from priorlight.enrich.quantities.page import LETTER, plain
from priorlight.enrich.quantities.rows import any_of, any_of_backward, items, rows
from priorlight.errors import InputError
from priorlight.patent import Basis

_BASES: tuple[Basis, ...] = ("mass", "volume", "mole", "atom")
_ROLES = (
    *("above", "at least", "below", "at most", "negation", "no bound", "or more", "or less", "about", "between"),
    *("minus", "range", "and", "or", "times", "restating", *_BASES, *(f"by {basis}" for basis in _BASES), "by other"),
    *("filler", "per", "square", "cubic", "squared", "cubed", "difference before", "difference after"),
    *("room temperature", "ratio clue", "label", "lead", "weak lead", "decimal comma"),
    *("stop", "amount", "of", "article", "overall", "measured out", "adjective", "ingredient"),
)
_LINK_TOKEN = re.compile(r"[^\s,;()\[]+|[()\[]")


@dataclass(frozen=True, slots=True)
class Bound:
    """Makes a number the lower or the upper end of an interval."""

    lower: bool
    strict: bool

    def negated(self) -> Bound:
        return Bound(not self.lower, not self.strict)


class Link(Enum):
    """What stands between two numbers."""

    TOUCH = auto()
    RANGE = auto()
    AND = auto()
    OR = auto()
    COMMA = auto()
    RESTATED = auto()
    TIMES = auto()
    COLON = auto()
    SLASH = auto()


class Wording:
    def __init__(self) -> None:
        self.words = words = _load()
        self.bounds = {
            phrase: Bound(lower=role in {"above", "at least"}, strict=role in {"above", "below"})
            for role in ("above", "at least", "below", "at most")
            for phrase in words[role]
        }
        self.basis_before = {phrase: basis for basis in _BASES for phrase in words[basis]}
        self.basis_after = {phrase: basis for basis in _BASES for phrase in words[f"by {basis}"]}
        self.link = lru_cache(maxsize=4096)(self._link)

        long_leads = [phrase for phrase in words["lead"] if " " in phrase]
        about = any_of_backward(words["about"])
        self.prelude = re.compile(
            r"(?:(?P<sign>\s?±|\s?-/?\+|\s?−/?\+|\s?−|[-+](?![^\s(\[{=<>≤≥≦≧~≈,;:/-])"  # −5, +/-5; not Al-5% Mg
            rf"|\s{any_of_backward(words['minus'])})|)"
            rf"(?:\s*+(?P<about>{about}))?"
            rf"(?:(?:\s++fo(?=\s))?\s*+(?P<bound>{any_of_backward(self.bounds)})"
            rf"(?:\s++(?P<negation>{any_of_backward(words['negation'])}))?)?"
            rf"(?:\s*+(?P<between>{any_of_backward(words['between'])}))?"
            rf"(?=\s*+\.?(?P<word>{any_of_backward(long_leads)}|(?:{LETTER}|\.(?={LETTER}))++)|)"
        )
        """Backward from a number: `not more than about −`, and the word before all that."""
        more, less = self._after(words["or more"]), self._after(words["or less"])
        self.postlude = re.compile(
            rf",?\s?(?:(?P<more>{more})|(?P<less>{less}))"
            rf"(?!\s(?:than|als|preferabl|specifical|particular|typical|{any_of(words['about'])}|[-−]?\d))"
            r"|\s?(?P<mirrored>[<≤≦]=?|[>≥≧]=?)"
            r"\s?(?P<variable>[^\s\d<>≤≥≦≧=.-][^<>≤≥≦≧,;|\n]{0,24}?)\s?(?=[<>≤≥≦≧])"
        )
        """After a value: `or more`, or the `≤ d` of `10 nm ≤ d ≤ 50 nm`."""
        self.before_unit = re.compile(
            rf"\s{any_of(words['filler'])}\s"
            r"|(?:(?<=/\d)|(?<=/\d\d)|(?<=/\d{3})|(?<=[¼-¾⅐-⅞]))\sof\san?\s"  # 1/8 of an inch
            r"|\s{1,2}|-(?=[^\s\d])|"
        )
        self.share_before = re.compile(rf"\(?({any_of(self.basis_before)})\)?[\s.-]{{0,3}}")
        self.share_after = re.compile(
            rf"[\s-]?(\()?({any_of([*self.basis_after, *words['by other']])})(?(1)\.?\))(?![\s-]?%)"
        )
        self.difference_after = re.compile(rf"\.?\s{any_of(words['difference after'])}(?!\s\d)")
        before, after = any_of(self.basis_before), any_of(self.basis_after)
        share = r"(?:%|percent(?:ages?)?|prozent)"
        # Each way starts with a space or sign, which the search skips to.
        self.announcement = re.compile(
            rf"[ (,](?:(?:(?<=\()|(?:in|as|by)\s(?:terms\sof\s)?)"
            rf"(?:{before}[\s.-]{{0,2}}{share}|{share}\s?(?:{after}|{before}))"
            rf"|(?<=[,(])\s?{after}[,:)]|(?:comprising|containing|consisting of)\s{after}"
            rf"|(?!at\b){before}\sratio)"
        )
        """Says the basis of the numbers that follow: `in weight percent`, `, by mass,`, `molar ratio`."""
        self._basis_word = re.compile(rf"(?<![^\W_])(?:({before})|({after}))")
        self.ratio_clue = re.compile(rf"\b(?:{'|'.join(map(re.escape, words['ratio clue']))})")

    def _after(self, phrases: set[str]) -> str:
        """`or more` can stand anywhere, but `at least` and `maximum` belong to the words that follow them, if any."""
        joined = {phrase for phrase in phrases if phrase.split()[0] in self.words["or"] | self.words["and"]}
        return rf"{any_of(joined)}|{any_of(phrases - joined)}(?!\.?\s?\w)"

    def basis_in(self, lower: str) -> Basis | None:
        """The basis that a phrase such as `wt %` or `% by volume` names."""
        found = self._basis_word.search(lower)
        phrase = " ".join(found[0].split()) if found else ""
        return self.basis_before.get(phrase) or self.basis_after.get(phrase)

    def _link(self, gap: str) -> Link | None:
        words, written = self.words, " ".join(gap.split())
        if not written:
            return Link.TOUCH
        if written[0] == "-" and written[1:2] not in {"", "-"} and written[-1] != "-":  # 5- to 10-year
            return self._link(written[1:])
        if written in words["range"] or written.removeprefix(", ") in words["range"]:
            return Link.RANGE
        if written in words["times"]:
            return Link.TIMES
        if written in {":", "/"}:
            return Link.COLON if written == ":" else Link.SLASH
        tokens = set(_LINK_TOKEN.findall(written))
        if not tokens:
            return Link.COMMA
        if tokens <= words["and"]:
            return Link.AND
        if tokens <= words["or"]:
            return Link.OR
        return Link.RESTATED if tokens - words["and"] - words["or"] <= words["restating"] else None


def _load() -> dict[str, set[str]]:
    words: dict[str, set[str]] = {role: set() for role in _ROLES}
    for place, (role, phrases) in rows("quantity-words.txt", "role", "phrases"):
        if role not in words:
            raise InputError(f'{place}: unknown role "{role}". The roles are {", ".join(_ROLES)}.')
        words[role].update(items(plain(phrases).lower()))
    return words
