"""Finds the span of a text that answers a question, with a transformer. It needs the `neural` extra."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from threading import Lock

import numpy as np
lazy import torch
lazy from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from priorlight.enrich.embeddings.transformer import device, loading, require_neural
from priorlight.errors import TooLargeError
from priorlight.settings import settings

DEFAULT_ANSWERER = "deepset/tinyroberta-squad2"
"""SQuAD 2.0 has questions with no answer, so this model can say that there is none."""

_WINDOW_TOKENS, _OVERLAP_TOKENS = 384, 96
_QUESTION_TOKENS = 128
_ANSWER_TOKENS = 64


@dataclass(slots=True, frozen=True)
class Span:
    start: int
    end: int
    margin: float
    """The log odds of this span against there being no answer."""


class Answerer:
    def __init__(self, source: str) -> None:
        with loading(source):
            self._tokenizer = AutoTokenizer.from_pretrained(source)
            self._model = AutoModelForQuestionAnswering.from_pretrained(source, dtype=torch.float32).to(device())
        # Each call sets the tokenizer's truncation, so threads must take turns.
        self._lock = Lock()

    def answer(self, question: str, text: str) -> Span | None:
        """The likeliest span, or None if it is likelier that the text has no answer."""
        with self._lock, torch.inference_mode():
            if len(self._tokenizer.tokenize(question)) > _QUESTION_TOKENS:
                raise TooLargeError(f"The question has over {_QUESTION_TOKENS} tokens. Ask one short thing at a time.")
            spans = [span for span in self._best_of_each_window(question, text) if span.margin > 0]
        return max(spans, key=lambda span: span.margin, default=None)

    def _best_of_each_window(self, question: str, text: str) -> Iterator[Span]:
        windows = self._tokenizer(
            question,
            text,
            truncation="only_second",
            max_length=_WINDOW_TOKENS,
            stride=_OVERLAP_TOKENS,
            return_overflowing_tokens=True,
            padding=True,
            return_tensors="pt",
        )
        output = self._model(**{name: windows[name].to(device()) for name in self._tokenizer.model_input_names})
        logits = zip(output.start_logits.cpu().numpy(), output.end_logits.cpu().numpy(), strict=True)
        for window, (starts, ends) in zip(windows.encodings, logits, strict=True):
            inside = [token for token, part in enumerate(window.sequence_ids) if part == 1]
            if inside:
                # The model points at the first token to say that there is no answer.
                margins = np.add.outer(starts[inside], ends[inside]) - starts[0] - ends[0]
                margins = np.tril(np.triu(margins), _ANSWER_TOKENS - 1)
                first, last = np.unravel_index(margins.argmax(), margins.shape)
                start, end = window.offsets[inside[first]][0], window.offsets[inside[last]][1]
                yield Span(start, end, float(margins[first, last]))


@cache
def current_answerer() -> Answerer:
    """Downloads the model on first use."""
    require_neural("Asking a question")
    return Answerer(settings().answerer or DEFAULT_ANSWERER)
