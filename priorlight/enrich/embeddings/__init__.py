"""The stage that gives each chunk of a patent a vector."""

from collections.abc import Sequence
from itertools import islice

from priorlight.enrich.embeddings.chunks import chunk_text, chunks
from priorlight.enrich.embeddings.encoder import current_encoder, encoder_name
from priorlight.enrich.embeddings.vectors import quantise
from priorlight.enrich.text import Text
from priorlight.patent import Embeddings

_CODE_VERSION = 2


def apply(texts: Sequence[Text]) -> None:
    encoder = current_encoder()
    spans = [chunks(text.patent) for text in texts]
    strings = [chunk_text(text.passages, span) for text, own in zip(texts, spans, strict=True) for span in own]
    rows = iter(quantise(encoder.encode(strings)))
    for text, own in zip(texts, spans, strict=True):
        vectors = b"".join(islice(rows, len(own)))
        text.patent.embeddings = Embeddings(encoder.name, encoder.dimensions, own, vectors)


def version() -> str:
    return f"{encoder_name()}.{_CODE_VERSION}"
