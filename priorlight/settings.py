"""The `PRIORLIGHT_*` variables. `docs/settings.md` describes each."""

import os
from functools import cache
from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import DirectoryPath, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from priorlight.errors import InputError


def _folders() -> platformdirs.PlatformDirs:
    # Under root the engine runs as nobody, who cannot enter root's home.
    return platformdirs.PlatformDirs("priorlight", use_site_for_root=True)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PRIORLIGHT_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: _folders().user_data_path)
    cache: Path = Field(default_factory=lambda: _folders().user_cache_path)

    engine_url: SecretStr | None = None
    engine_api_key: SecretStr | None = None
    engine_username: str = "elastic"
    engine_password: SecretStr | None = None
    engine_ca_file: Path | None = None
    engine_heap_mb: int = Field(1024, ge=256)
    index_prefix: str = Field("priorlight", pattern=r"^[a-z0-9][a-z0-9_]*$")
    redis_url: SecretStr | None = None
    workers: int = Field(default_factory=lambda: min(os.process_cpu_count() or 1, 8), ge=0)
    batches_in_flight: int = Field(12, ge=1)
    scheduler: bool = True
    sources: Path | None = None

    write_keys: SecretStr = SecretStr("")
    read_keys: SecretStr = SecretStr("")
    allowed_hosts: str = ""
    allowed_origins: str = ""
    max_upload_mb: int = Field(20_000, ge=1)
    max_heavy_requests: int = Field(32, ge=1)

    encoder: str | None = None
    reranker: str | None = None
    answerer: str | None = None
    ipc_transformer: DirectoryPath | None = None
    device: Literal["auto", "cpu", "cuda"] = "auto"


def listed(value: str) -> list[str]:
    """The items of a setting that has commas between them."""
    return [item.strip() for item in value.split(",") if item.strip()]


@cache
def settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"PRIORLIGHT_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise InputError("; ".join(faults)) from error
