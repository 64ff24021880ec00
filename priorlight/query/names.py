"""Reads the name of a field, or a field code of USPTO Patent Public Search."""

from priorlight.errors import InputError
from priorlight.query.fields import BODY, FIELDS, SECTIONS
from priorlight.query.mistakes import mistake, nearest

_BRIEF_SUMMARY = ("technical_field", "background", "summary")
_FIELDS_BY_CODES: dict[str, tuple[str, ...]] = {
    "ti ttl": ("title",),
    "ab abtx": ("abstract",),
    "clm clms cltx": ("claims",),
    "spec": ("description",),
    "bi": BODY,
    "bsum bstx": _BRIEF_SUMMARY,
    "drwd": ("drawings",),
    "detd detx": tuple(section for section in SECTIONS if section not in (*_BRIEF_SUMMARY, "drawings")),
    "pn did pgnr": ("id",),
    "app apnr": ("application",),
    "urpn": ("cites",),
    "cpc cpcl": ("cpc",),
    "ipc ipcr cipc ipcc cicl": ("ipc",),
    "as asn asnm aanm": ("applicant",),
    "in inv innm": ("inventor",),
    "kd": ("kind",),
    "pd py": ("published",),
    "ad ay apd fd fy": ("filed",),
    "prad pray": ("priority",),
}
CODES = {code: fields for codes, fields in _FIELDS_BY_CODES.items() for code in codes.split()}
NAMES = {name: (name,) for name in FIELDS} | {"assignee": ("applicant",)}


def suggested_name(typed: str) -> str | None:
    return ",".join(CODES[typed.lower()]) if typed.lower() in CODES else nearest(typed, NAMES)


def _unknown_name(name: str, position: int) -> InputError:
    near = suggested_name(name)
    advice = (
        f'Did you mean "{near}"?' if near else f"Put a word with a colon in quotes. The fields are {', '.join(FIELDS)}."
    )
    return mistake(position, f'Unknown field "{name}"', advice)


def _unknown_code(code: str, position: int) -> InputError:
    near = nearest(code, CODES)
    advice = f'Did you mean "{near}"?' if near else f"The codes are {', '.join(CODES)}."
    return mistake(position, f'Unknown field code "{code}"', advice)


def read_fields(names: str, position: int, *, codes: bool) -> tuple[str, ...]:
    """The fields of a list such as `title,abstract`. With `codes`, it may also be `ti,ab`."""
    fields: list[str] = []
    for name in names.replace(".", ",").split(","):
        key = name.strip().lower()
        if not (found := (CODES.get(key) if codes else None) or NAMES.get(key)):
            raise (_unknown_code if codes else _unknown_name)(name.strip(), position)
        fields += found
        position += len(name) + 1
    return tuple(dict.fromkeys(fields))
