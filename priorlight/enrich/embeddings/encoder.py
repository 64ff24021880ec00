"""Chooses the encoder that ingestion and search share."""

from functools import cache
from pathlib import Path

from priorlight.enrich.embeddings.static import StaticEncoder, is_static
from priorlight.enrich.embeddings.transformer import TransformerEncoder
from priorlight.enrich.resources import SHIPPED_MODELS, fingerprint, model_path
from priorlight.settings import settings

type Encoder = StaticEncoder | TransformerEncoder
"""Has `dimensions`, `encode(texts)`, which gives a unit row for each text however long, and a `name` that changes with
the weights. Only vectors of one name can be compared."""


def load_encoder(source: str) -> Encoder:
    """`source` is a static model's folder, or the folder or Hugging Face name of a sentence-transformers model."""
    load = StaticEncoder.load if is_static(source) else TransformerEncoder
    return load(source, _name(source))


def encoder_source() -> str:
    return settings().encoder or str(model_path("encoder"))


@cache
def current_encoder() -> Encoder:
    return static_encoder() if is_static(encoder_source()) else load_encoder(encoder_source())


@cache
def static_encoder() -> StaticEncoder:
    """The current encoder if it is static, or else the shipped one. Charts need its speed and its words."""
    source = encoder_source() if is_static(encoder_source()) else str(SHIPPED_MODELS / "encoder")
    return StaticEncoder.load(source, _name(source))


def encoder_name() -> str:
    """`current_encoder().name`, without loading the model."""
    return _name(encoder_source())


@cache
def _name(source: str) -> str:
    folder = Path(source)
    if not folder.is_dir():
        return source
    return fingerprint(1, *sorted([*folder.rglob("*.safetensors"), *folder.rglob("*.json")]))
