"""Publication and application numbers, however they are written."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

# The WIPO ST.3 codes of offices that publish patents, or did.
_OFFICE = (
    "A[EMPRTU]|B[AEGRY]|C[AHLNORSUYZ]|D[DEKOZ]|E[ACEGPS]|F[IR]|G[BCERT]|H[KNRU]|I[DELNST]|J[OP]|K[EGRZ]|L[TUV]|"
    "M[ACDENTWXY]|N[ILOZ]|OA|P[AEHLT]|R[OSU]|S[AEGIKMUV]|T[HJNRW]|U[ASYZ]|VN|WO|YU|Z[AMW]"
)
_SERIES = "RE|PP|RX|AI|PI|MU|[DHTXSIM]"  # US D912345, US RE45,678, JP H10-123456, TW I654321
_DIGITS = r"\d(?:[ ,./-]{0,3}\d){0,14}"  # 7,654,321 or 2023/0001234
_KIND = r"[A-Z]\d?"  # A, B2
_PUBLICATION = re.compile(
    rf"(?P<office>{_OFFICE})[ _-]?(?P<series>{_SERIES})?[ .]{{0,2}}(?P<digits>{_DIGITS})[ _-]?\(?(?P<kind>{_KIND})?\)?",
    re.ASCII,
)
# Offices whose code nobody uses as the prefix of their own reports, unlike TR-2023-01 or ID-12345.
_UNMISTAKABLE = frozenset({"US", "EP", "WO", "JP", "CN", "KR", "DE"})
_US_WORDS = re.compile(r"^U\.? ?S\.?(?: (?:PAT(?:ENT|\.)?|APPL(?:ICATION|\.)?|PUB(?:LICATION|\.)?|NO\.?))*")
_KIND_FIRST = re.compile(rf"^({_OFFICE})-([ABCETUY]\d?)- ?(.+)")  # EP-A-0 294 097
_PCT = re.compile(r"(?:PCT)?/?(?P<office>[A-Z]{2})(?P<year>(?:19|20)\d\d(?=/|\d{6})|\d\d)/?(?P<serial>\d{1,6})W?")
_CHECK_DIGIT = re.compile(r"\.[\dX]$")
# Applicants often leave out the full stop before the check digit.
_LENGTH_WITH_CHECK_DIGIT = {"CN": 13, "DE": 13, "BR": 13, "EP": 9}
_JAPANESE = re.compile(r"(?:[HS]?\d\d?|\d{4})[-/](?P<serial>\d{1,6})")  # The year may be an emperor's: H11-097727
_FIRST_PCT_YEAR = 1978
# The first year after each US series. From 1993 designs, and then provisional applications, ran in series of their own.
_US_SERIES_ENDS = {1960: "03", 1970: "04", 1979: "05", 1987: "06", 1993: "07"}


@dataclass(slots=True, frozen=True)
class Publication:
    """A publication number in its one spelling. `kind` is empty when it was not given."""

    country: str
    number: str
    kind: str

    def __str__(self) -> str:
        return self.country + self.number + self.kind


def publication(text: str) -> Publication | None:
    """The parts of a patent number, or None if `text` is not one."""
    written = " ".join(unicodedata.normalize("NFKC", text).split()).replace("–", "-")
    found = _PUBLICATION.fullmatch(_KIND_FIRST.sub(r"\1 \3 \2", _US_WORDS.sub("US", written.upper())))
    if not found:
        return None
    office, series, kind = found["office"], found["series"] or "", found["kind"] or ""
    groups = re.findall(r"\d+", found["digits"])
    plain = written.isupper() and "-" not in written and len("".join(groups)) >= 6
    if not (office in _UNMISTAKABLE or kind or plain):
        return None
    return Publication(office, series + _digits(office, series, groups), kind)


def canonical_id(text: str) -> str:
    """A patent number as country, number and kind, such as `US20230001234A1`. Any other id stays as given."""
    return str(publication(text) or text.strip())


def comparison_key(text: str) -> str:
    """What all kinds and spellings of one patent number share. Any other id is its own key."""
    found = publication(text)
    return found.country + re.sub(r"(?<!\d)0+(?=\d)", "", found.number) if found else text.strip()


def office_id(country: str, number: str, kind: str = "") -> str:
    """The id of a publication that an office's file gives in parts, or an empty string if the number is missing."""
    if not any(map(str.isdigit, number)):
        return ""
    number = "".join(number.upper().split()).removeprefix(country)
    return str(publication(f"{country} {number} {kind}") or re.sub(r"[\W_]", "", country + number + kind))


def application_key(number: str, country: str = "", filed: date | None = None) -> str:
    """One spelling of an application number: `US17/364099`, `PCT/US2020/042545`, `EP/19212430`.

    Every key has a slash and no publication id does, because US 11,471,689 and US 11/471,689 are unrelated.
    `country` is needed if `number` does not start with it.
    """
    number = "".join(number.upper().split())
    if (number.startswith("PCT") or country == "WO") and (pct := _PCT.fullmatch(number)):
        return f"PCT/{pct['office']}{_year(pct['year'])}/{pct['serial']:0>6}"
    if re.match(r"[A-Z]{2}", country or number) is None:
        country = "US" if re.fullmatch(r"\d\d/\d{3},?\d{3}", number) else ""
    else:
        country = country or number[:2]
    number = number.removeprefix(country)
    if country == "US":
        return _us_application(number, filed)
    if country == "JP" and filed and (japanese := _JAPANESE.fullmatch(number)):
        return f"JP/{filed.year}{japanese['serial']:0>6}"
    if country == "JP" and filed and re.fullmatch(rf"\d{{1,6}}{filed:%y}", number):  # The EPO put the year last.
        return f"JP/{filed.year}{number[:-2]:0>6}"
    serial = re.sub(r"[\W_]|(?<=\d)A$", "", _CHECK_DIGIT.sub("", number))
    if len(serial) == _LENGTH_WITH_CHECK_DIGIT.get(country):
        serial = serial[:-1]
    if country == "EP" and len(serial) == 11:  # OPS writes 99203729 as 19990203729.
        serial = serial[2:4] + serial[5:]
    if country == "KR" and len(serial) == 13:
        serial = serial.removeprefix("10")
    return f"{country}/{serial.lstrip('0').zfill(8 if country == 'EP' else 0)}"


def _us_application(number: str, filed: date | None) -> str:
    if re.fullmatch(r"/\d{6}/\d{4}", number):
        return f"US{number}"
    digits = re.sub(r"\D", "", number)
    if len(digits) == 12:  # The EPO puts the year first: 201414643719.
        digits = digits[4:]
    if len(digits) > 6:
        return f"US{digits[:-6]:0>2}/{digits[-6:]}"
    # Serial numbers start again with each series. Where that is not given, the year tells them apart.
    if filed and (series := next((code for end, code in _US_SERIES_ENDS.items() if filed.year < end), None)):
        return f"US{series}/{digits:0>6}"
    return f"US/{digits:0>6}/{filed.year if filed else 0:04}"


def _digits(office: str, series: str, groups: list[str]) -> str:
    digits = "".join(groups)
    match office:
        case "US" if not series and len(digits) in (10, 11) and digits.startswith("20"):
            return digits[:4] + digits[4:].zfill(7)
        case "US":
            return digits.lstrip("0") or "0"
        case "EP":
            return digits.lstrip("0").zfill(7)
        case "WO":
            year = 4 if len(groups[0]) == 4 or len(digits) >= 9 else 2
            return _year(digits[:year]) + digits[year:].lstrip("0").zfill(6)
        case "JP" if len(groups) == 2 and len(groups[0]) == 4:
            return groups[0] + groups[1].zfill(6)
        case "KR" if digits.startswith("10") and len(digits) in (9, 13):  # 10 says only that it is a patent.
            return digits[2:] if len(digits) == 13 else digits
        case _:
            return digits


def _year(digits: str) -> str:
    if len(digits) == 4:
        return digits
    return str(_FIRST_PCT_YEAR + (int(digits) - _FIRST_PCT_YEAR) % 100)
