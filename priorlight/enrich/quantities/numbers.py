"""Reads one number, in figures or in words. Its sign is read with the words before it."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from text_to_num import text2num

from priorlight.enrich.quantities.rows import any_of

VULGAR = "¼-¾⅐-⅞"
RAISED = "⁰¹²³⁴-⁹"
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺−", "0123456789-+-")

_GROUP_SPACE = r"(?:[\u00a0\u2009\u202f]| (?=0\d\d|\d{3},\d| \d{3} \d))"  # 10 000, but not layer 12 500 nm thick
_DECIMAL = "|".join(
    [
        r"[1-9]\d{0,2}(?:,\d{3}){1,6}(?:\.\d{1,20})?(?!\d)",  # 1,300.5
        r"[1-9]\d{0,2}(?:\.\d{3}){1,6},\d{1,20}",  # 1.300,5
        r"[1-9]\d{0,2}(?:\.\d{3}){2,6}",  # 1.300.000
        rf"[1-9]\d{{0,2}}(?:{_GROUP_SPACE}\d{{3}}){{1,6}}(?:[.,]\d{{1,20}})?(?!\d)",  # 1 300,5
        r"(?<!\d,)\d{1,20},\d{1,20}+(?![,.]\d)",  # 1,5 but not 1,2,3
        r"\d{0,20}\.\d{1,20}",  # 1.5 and .5
        r"\d{1,20}",
    ]
)
_OVER = r"[1357](?=/[2348]\b)|\d?[13579](?=/(?:16|32|64)\b)|1"  # 3/8 is a fraction, but 30/70 is two numbers
_FRACTION = (
    rf"(?:(?P<whole>\d{{1,3}})(?:[ -]| and |(?=[{VULGAR}])))?"  # 1 1/2, 1-1/2, 1½
    rf"(?:(?P<vulgar>[{VULGAR}])|(?P<over>{_OVER})/(?P<under>[1-9]\d{{0,5}})(?![.,]?\d|/))"
)
_SIGNED = r"[-−+]?\s?\d{1,2}(?!\d)"
_MARKED_POWER = "|".join(
    [
        rf"\s?(?:\^|\*\*)\s?(?:[({{]{_SIGNED}[)}}]|{_SIGNED})",  # ^-4, **5, ^(-4)
        rf"[⁻⁺−-]?[{RAISED}]{{1,2}}",  # ⁻⁴
        rf"\s?\{{circumflex over \( \)\}}\s?{_SIGNED}",  # the USPTO's spelling of ^
        rf"\s?<sup>{_SIGNED}</sup>",
        rf"[\s.]?sup[\s.\"*]{{0,2}}{_SIGNED}",  # .sup.-4, sup"5
    ]
)
_TIMES = r"\s?(?:[x×*·]|\.times\.)\s?10"
_FLAT_POWER = r"\s?[-−]?\s?[1-9]\d?(?![.,]?\d)"  # 3.6 x 10-4, and 2 x 106 that lost its markup
TIMES_TEN = rf"{_TIMES}(?P<power>{_MARKED_POWER}|{_FLAT_POWER})"
_FIGURES = re.compile(
    rf"10(?P<bare>{_MARKED_POWER}|[-−][1-9](?![.,]?\d|[:/])|\s−\d\d?(?![.,]?\d))"  # 10⁵; 10-6 is no rising range
    rf"|{_FRACTION}"
    rf"|(?P<decimal>{_DECIMAL})(?!\d|\.\d)"
    rf"(?:(?!(?<=\d\d)(?<!\.\d\d)(?<!\.\d\d\d){_TIMES}\d){TIMES_TEN}|e(?P<e>[-−+]?\d{{1,2}})(?!\d))?"  # not 1920×1080
)
_WHOLE = re.compile(r"\d{1,9}+(?![^\s%a-df-wyz°)]|\s[\d.^*×x·−<¼-¾⅐-⅞]|\s?sup|\sand)")  # most numbers
_POWER_DIGITS = re.compile(r"[-+]?\d+")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")

# These only find the words. text2num reads them, and refuses what is no number.
_ENGLISH = [
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty", "thirty", "forty"),
    *("fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "thousand", "million", "billion"),
]
_GERMAN = [
    *("null", "ein", "zwei", "drei", "vier", "fünf", "sech", "sieb", "acht", "neun"),
    *("zehn", "elf", "zwölf", "zwanzig", "hundert", "tausend"),
]
_GERMAN_ENDINGS = r"(?:s|en|und|zig|ßig|ssig|" + "|".join(_GERMAN) + r"){0,12}"
_PORTIONS = {
    **dict.fromkeys(["half a", "half an", "a half", "one half", "one-half", "eine halbe", "einer halben"], "0.5"),
    **dict.fromkeys(["a quarter of a", "a quarter of an", "one quarter", "one-quarter"], "0.25"),
    **dict.fromkeys(["anderthalb", "eineinhalb"], "1.5"),
    **dict.fromkeys(["eine", "einer", "einem", "einen"], "1"),
}
_ONE_PERIOD = ["an hour", "a minute", "a day", "a week", "a month", "a year"]
_ENGLISH_WORD = any_of(_ENGLISH)
IN_WORDS = (
    rf"(?P<portion>{any_of(_PORTIONS)}|(?={any_of(_ONE_PERIOD)})an?)"
    rf"|(?P<en>{_ENGLISH_WORD}(?:(?:[ -]|(?<=hundred) and ){_ENGLISH_WORD}){{0,8}})"
    r"(?P<half>[ -]and[ -](?:a|one)[ -]half)?"
    rf"|(?P<de>(?:{'|'.join(_GERMAN)}){_GERMAN_ENDINGS}\b)"
)
FIRST_WORDS = [*_ENGLISH, *_GERMAN, *_PORTIONS, *_ONE_PERIOD]
"""What `IN_WORDS` can start with."""
_IN_WORDS = re.compile(IN_WORDS)
MULTIPLES = {"thousand": 3, "million": 6, "billion": 9, "millionen": 6}
_MULTIPLE = re.compile(rf" ({any_of(MULTIPLES)})")


def read_number(lower: str, start: int, *, decimal_comma: bool) -> tuple[Decimal, int] | None:
    """The number at `start` of lower-case text, and its end. `decimal_comma` decides only 1.500 and 1,500."""
    if found := _WHOLE.match(lower, start):
        value = Decimal(found[0])
    elif found := _FIGURES.match(lower, start):
        value = _in_figures(found, decimal_comma)
    else:
        found = _IN_WORDS.match(lower, start)
        spelt = found and _in_words(found[0])
        return None if found is None or spelt is None else (spelt, found.end())
    if multiple := _MULTIPLE.match(lower, found.end()):
        return value.scaleb(MULTIPLES[multiple[1]]), multiple.end()
    return value, found.end()


def exponent(written: str) -> int:
    """The value of a power as any of the patterns here finds it."""
    return int("".join(_POWER_DIGITS.findall(written.translate(_LOWERED).replace(" ", ""))))


def _in_figures(found: re.Match[str], decimal_comma: bool) -> Decimal:
    if figures := found["decimal"]:
        value = _decimal(figures, decimal_comma)
        power = found["power"] or found["e"]
        return value.scaleb(exponent(power)) if power else value
    if found["bare"]:
        return Decimal(1).scaleb(exponent(found["bare"]))
    over, under = (
        unicodedata.normalize("NFKC", found["vulgar"]).split("⁄") if found["vulgar"] else found.group("over", "under")
    )
    return Decimal(found["whole"] or 0) + Decimal(over) / Decimal(under)


def _decimal(figures: str, decimal_comma: bool) -> Decimal:
    if "," not in figures and not decimal_comma and len(figures) < 5:
        return Decimal(figures)
    figures = "".join(figures.split())
    mark = max(",.", key=figures.rfind)
    grouping = figures.count(mark) > 1 or (_AMBIGUOUS.fullmatch(figures) and (mark == ".") == decimal_comma)
    whole, _, part = (figures, "", "") if grouping or mark not in figures else figures.rpartition(mark)
    return Decimal(f"{whole.replace(',', '').replace('.', '')}.{part}")


@lru_cache(maxsize=1024)
def _in_words(words: str) -> Decimal | None:
    if words in {"a", "an"}:
        return Decimal(1)
    found = _IN_WORDS.fullmatch(words)
    if found is None:
        return None
    if found["portion"]:
        return Decimal(_PORTIONS[" ".join(words.split())])
    language = "en" if found["en"] else "de"
    try:
        return Decimal(text2num(found[language], language)) + Decimal("0.5" if found["half"] else 0)
    except ValueError:
        return None
