"""Reads USPTO grants of 1976 to 2001: the Green Book, or APS.

A line is a code in four columns and a value. A code with no value starts a group, and a line with no code continues
the one before.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from priorlight.ingest import markup, vocabulary
from priorlight.ingest.bibliography import Filing, finished, office_date, set_filings
from priorlight.ingest.classes import office_symbols
from priorlight.ingest.numbers import canonical_id, office_id
from priorlight.ingest.raw import RawDocument, cut_before, text_document
from priorlight.ingest.scripts import LOWER, RAISE, flatten_superscripts
from priorlight.patent import Passage, Patent, Rejection

START = re.compile(r"PATN *\nWKU ")
_DESCRIPTION = ("GOVT", "PARN", "BSUM", "DRWD", "DETD")
_KINDS = {"D": "S", "R": "E", "P": "P", "H": "H", "T": "I4"}
_INDENTED = re.compile(r"PA[1-9]")

_DOT_CODE = re.compile(r"\.([A-Za-z]{2,14}|\+-|-\+)\.")
_SCRIPT = r"\.(?P<position>su[bp]|s[bp]s[bp])\.(?P<script>(?:[^\s,.;)]|(?<=\d)\.(?=\d))+)"  # .sub.2  .sup.-1.5
# A space ends every script, even inside a formula: H.sub.2 O, cm.sup.2 /g.
_CLOSING_SPACE = r"(?: (?=[/,;)]|\.(?!\w)|(?:[A-Z][a-z]?)++(?![a-z])(?<![^A-Z]In)(?<![^A-Z]A)))?"
_SCRIPTED = re.compile(_SCRIPT + _CLOSING_SPACE)


@dataclass(slots=True)
class _Group:
    name: str
    fields: list[tuple[str, list[str]]] = field(default_factory=list)

    def all(self, code: str) -> list[str]:
        return [_text(lines) for name, lines in self.fields if name == code]

    def get(self, code: str) -> str:
        return next(iter(self.all(code)), "")

    def country(self) -> str:
        """JPX is Japan, and DT was West Germany."""
        code = self.get("CNT")[:2]
        return {"DT": "DE", "JA": "JP", "UK": "GB", "SW": "SE", "OE": "AT"}.get(code, code)


def split(chunks: Iterable[str], source: str) -> Iterator[RawDocument | Rejection]:
    pieces = cut_before(START, chunks)
    if len(next(pieces).strip().splitlines()) > 1:  # A file starts with one line that names the issue.
        yield Rejection(source, "The start of the first patent is missing.")
    for number, piece in enumerate(pieces, 1):
        yield text_document(f"{source}, document {number}", "greenbook", piece.rstrip())


def parse(text: str) -> Patent:
    groups = _groups(text)
    head = groups[0]

    def named(*names: str) -> list[_Group]:
        return [group for group in groups if group.name in names]

    # The patent and application numbers end in a check digit.
    number, serial, series = head.get("WKU")[:8], head.get("APN")[:6], head.get("SRC")
    patent = Patent(office_id("US", number, _KINDS.get(number[:1], "A")), language="en")
    patent.published = office_date(head.get("ISD"))
    patent.titles = [Passage(head.get("TTL"), language="en")]
    own = Filing("US", series + serial if series.isdigit() else serial, office_date(head.get("APD")))
    earlier = [Filing(g.country() or "US", g.get("APN"), office_date(g.get("APD"))) for g in named("PRIR", "RLAP")]
    earlier += [Filing("WO", group.get("PCN"), office_date(group.get("PD3"))) for group in named("PCTA")]
    set_filings(patent, own, earlier)
    patent.related += [office_id("US", group.get("PNO")) for group in named("RLAP", "REIS")]
    patent.related += [canonical_id(group.get("PCP")) for group in named("PCTA")]
    patent.cites = [office_id(group.country() or "US", group.get("PNO")) for group in named("UREF", "FREF")]
    patent.ipc = office_symbols(lines[0] for group in named("CLAS") for code, lines in group.fields if code == "ICL")
    patent.applicants = [group.get("NAM").replace(";", ",") for group in named("ASSG")]
    patent.inventors = [group.get("NAM").replace(";", ",") for group in named("INVT")]
    patent.abstract = [passage for group in named("ABST") for passage in _paragraphs(group)]
    patent.description = [passage for group in named(*_DESCRIPTION) for passage in _paragraphs(group)]
    patent.claims = [claim for group in named("CLMS", "DCLM") for claim in _claims(group)]
    return finished(patent)


def _groups(text: str) -> list[_Group]:
    groups = [_Group("PATN")]
    for line in text.split("\n")[1:]:
        code, content, fields = line[:4].strip(), line[5:].rstrip(), groups[-1].fields
        if len(code) == 4 and not content:
            groups.append(_Group(code))
        elif code or not fields:
            fields.append((code, [content]))
        else:
            fields[-1][1].append(content)
    return groups


def _paragraphs(group: _Group) -> Iterator[Passage]:
    """An indented paragraph is an item of a list, and stays with the paragraph that introduces it."""
    blocks: list[tuple[str, list[str]]] = []
    for code, lines in group.fields:
        if _INDENTED.fullmatch(code) and blocks and blocks[-1][0] not in ("PAC", "TBL"):
            blocks[-1][1].extend(lines)
        else:
            blocks.append((code, [*lines]))
    for code, lines in blocks:
        if text := _table(lines) if code == "TBL" else _text(lines):
            yield Passage(
                text, kind="table" if code == "TBL" else "heading" if code == "PAC" else "text", language="en"
            )


def _claims(group: _Group) -> list[Passage]:
    claims: list[tuple[str, list[str]]] = []
    for code, lines in group.fields:
        if code == "NUM":
            claims.append((_text(lines).strip("."), []))
        elif code != "STM":
            claims = claims or [("1", [])]  # The one claim of a design has no number.
            claims[-1][1].append(_table(lines) if code == "TBL" else _text(lines))
    return [markup.claim(parts, number, "en") for number, parts in claims if any(parts)]


def _table(lines: list[str]) -> str:
    """The columns were laid out with spaces, so a cell ends at a run of them."""
    rows = (re.split(r" {2,}", line.strip()) for line in lines if line.strip(" _"))
    return "\n".join("\t".join(_text([cell]) for cell in row) for row in rows)


def _text(lines: list[str]) -> str:
    codes = vocabulary.meanings("dot_codes.txt")
    text = _DOT_CODE.sub(lambda found: codes.get(found[1], found[0]), " ".join(" ".join(lines).split()))
    return flatten_superscripts(_SCRIPTED.sub(_script, text.replace(".sup.-.sup.", ".sup.-")))


def _script(found: re.Match[str]) -> str:
    if found["position"] != "sup":
        return found["script"]
    # After an exponent, a capital starts a unit and not the rest of a formula: 10.sup.5 Pa.
    before_unit = found[0].endswith(" ") and found.string[found.end() : found.end() + 1].isupper()
    return RAISE + found["script"] + LOWER + (" " if before_unit else "")
