"""Any sentence-transformers model as an encoder. It needs the `neural` extra."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import pairwise
from math import ceil
from pathlib import Path
from threading import Lock

import numpy as np
lazy import torch
lazy from sentence_transformers import SentenceTransformer

from priorlight.enrich.embeddings.vectors import Matrix, unit_rows
from priorlight.errors import MissingExtraError, UnavailableError
from priorlight.settings import settings

_SPARE_TOKENS = 8
"""Room for special tokens, and for a window's first word being split another way once it stands alone."""
_MAX_WINDOW = 512
"""Attention costs the square of the length, so even models that take more get windows of this many tokens."""
_BATCH_CHARACTERS = {"cpu": 4000, "cuda": 200_000}
"""A CPU gains nothing from large batches, and pays for their padding."""


def require_neural(feature: str) -> None:
    if find_spec("sentence_transformers") is None:
        raise MissingExtraError(feature)


def device() -> str:
    chosen = settings().device
    if chosen == "auto":
        return "cuda" if torch.cuda.is_available() else "cpu"
    return chosen


@contextmanager
def loading(source: str) -> Iterator[None]:
    """Says what to do when a model can be neither found nor downloaded."""
    require_neural(f'The model "{source}"')
    try:
        yield
    except (OSError, ValueError) as error:
        raise UnavailableError(
            f'Cannot load the model "{source}". Name a folder that holds it, or a model that this machine can '
            f"download from Hugging Face. The cause: {error}"
        ) from error


class TransformerEncoder:
    def __init__(self, source: str, name: str) -> None:
        with loading(source):
            # Some models are published in bfloat16, which most CPUs can only emulate.
            self.model = SentenceTransformer(source, device=device(), model_kwargs={"dtype": torch.float32})
        self.name = name
        self.dimensions = self.model.get_embedding_dimension() or len(self.model.encode(""))
        self._window = min(self.model.max_seq_length or _MAX_WINDOW, _MAX_WINDOW) - _SPARE_TOKENS
        self._batch_characters = _BATCH_CHARACTERS[self.model.device.type]
        # Each call sets the tokenizer's truncation, so threads must take turns.
        self._lock = Lock()

    def encode(self, texts: Sequence[str]) -> Matrix:
        """A text longer than the model takes gets the mean of its windows."""
        if not texts:
            return np.empty((0, self.dimensions), np.float32)
        with self._lock:
            windows = [self._windows(text) for text in texts]
            flat = [window for own in windows for window in own]
            batch = 1 + self._batch_characters // max(1, *map(len, flat))
            rows = self.model.encode(flat, batch_size=batch, normalize_embeddings=True, show_progress_bar=False)
        firsts = np.cumsum([0, *map(len, windows[:-1])])
        return unit_rows(np.add.reduceat(rows, firsts))

    def save(self, folder: Path) -> None:
        self.model.save(str(folder), create_model_card=False)

    def _windows(self, text: str) -> list[str]:
        tokens = self.model.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        starts = [start for start, _ in tokens["offset_mapping"]]
        count = ceil(len(starts) / self._window)
        cuts = [starts[len(starts) * n // count] for n in range(1, count)]
        return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]
