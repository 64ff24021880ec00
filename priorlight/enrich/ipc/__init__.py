"""Predicts IPC subclasses and main groups from a document's words, never from its own codes."""

import re
from collections.abc import Sequence
from functools import cache

from priorlight.enrich import sections
from priorlight.enrich.ipc.model import Chances, IpcModel
from priorlight.enrich.ipc.scheme import MODEL, subclass_of, title
from priorlight.enrich.ipc.vocabulary import count_document
from priorlight.enrich.resources import fingerprint, model_path
from priorlight.enrich.text import Text
from priorlight.errors import TooLargeError
from priorlight.patent import IpcPrediction, Passage, Patent, Prediction
from priorlight.settings import settings
lazy from priorlight.enrich.ipc.transformer import reviser

_STORED = 5
_LEAST_STORED = 0.1
"""`ipc_predicted:` finds every stored code, so after the best, long shots are left out."""
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_LONGEST_ABSTRACT = 3000
_MOST_PARAGRAPHS = 50_000


@cache
def current_model() -> IpcModel:
    return IpcModel.load(model_path(MODEL))


def ranked(chances: Chances, size: int, least: float = 0) -> IpcPrediction:
    """The best code of each level, up to `size` with those of `least` or more, and the subclass of each group."""
    subclasses, groups = (sorted(level, key=level.__getitem__, reverse=True) for level in chances)

    def best(codes: list[str], level: dict[str, float]) -> list[str]:
        return codes[:1] + [code for code in codes[1:size] if level[code] >= least]

    groups = best(groups, chances[1])
    wanted = {*best(subclasses, chances[0]), *map(subclass_of, groups)}
    return IpcPrediction(
        [Prediction(code, round(chances[0][code], 3), title(code)) for code in subclasses if code in wanted],
        [Prediction(code, round(chances[1][code], 3), title(code)) for code in groups],
    )


def predict(texts: Sequence[Text], size: int, least: float = 0) -> list[IpcPrediction]:
    shortlists = current_model().chances([count_document(text) for text in texts])
    if folder := settings().ipc_transformer:
        shortlists = reviser(str(folder)).revised([text.patent for text in texts], shortlists)
    return [ranked(chances, size, least) for chances in shortlists]


def classify(string: str, size: int) -> IpcPrediction:
    """Reads a short text as an abstract, and a long one as a description with sections."""
    paragraphs = _PARAGRAPH_BREAK.split(string)
    if len(paragraphs) > _MOST_PARAGRAPHS:
        raise TooLargeError(f"The text has more than {_MOST_PARAGRAPHS:,} paragraphs. Send one document at a time.")
    passages = [Passage(paragraph.strip()) for paragraph in paragraphs]
    short = len(string) <= _LONGEST_ABSTRACT
    text = Text(Patent("text", abstract=passages) if short else Patent("text", description=passages))
    sections.apply([text])
    return predict([text], size)[0]


def apply(texts: Sequence[Text]) -> None:
    if texts:
        for text, prediction in zip(texts, predict(texts, _STORED, _LEAST_STORED), strict=True):
            text.patent.ipc_predicted = prediction


@cache
def version() -> str:
    folder = settings().ipc_transformer
    return fingerprint(1, model_path(MODEL), *(sorted(folder.rglob("*.safetensors")) if folder else []))
