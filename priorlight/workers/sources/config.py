"""Reads the file that names the scheduled sources."""

import datetime
import tomllib
from pathlib import Path
from typing import Self

from celery.schedules import ParseException, crontab
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, field_validator, model_validator

from priorlight.errors import InputError
from priorlight.settings import Settings

_HTTP = r"^https?://"


class Source(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    cron: str
    folder: Path | None = None
    listing: str | None = Field(None, pattern=_HTTP)
    url: str | None = Field(None, pattern=_HTTP)
    match: str = "*"
    since: datetime.date | None = None
    every_days: int = Field(1, ge=1)
    key_header: str | None = None
    key_variable: str | None = None
    settle_seconds: float = Field(60, ge=0)
    columns: dict[str, str] = {}

    @field_validator("cron")
    @classmethod
    def _is_cron(cls, cron: str) -> str:
        try:
            crontab.from_string(cron)
        except (ValueError, ParseException) as error:
            raise ValueError(f'"{cron}" is no cron time, such as "0 6 * * thu": {error}') from error
        return cron

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if [self.folder, self.listing, self.url].count(None) != 2:
            raise ValueError("give exactly one of folder, listing and url")
        if self.url and not (self.since and "{date:" in self.url):
            raise ValueError("a url needs a date in it, such as {date:%y%m%d}, and its first date as since")
        if bool(self.key_header) != bool(self.key_variable):
            raise ValueError("key_header and key_variable go together")
        return self


def sources_file(settings: Settings) -> Path | None:
    default = settings.home / "sources.toml"
    return settings.sources or (default if default.exists() else None)


def read_sources(settings: Settings) -> dict[str, Source]:
    if (path := sources_file(settings)) is None:
        return {}
    try:
        return TypeAdapter(dict[str, Source]).validate_python(tomllib.loads(path.read_text("utf-8-sig")))
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise InputError(f"{path}: {faults}") from error
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {error}") from error
