"""One run of `priorlight train encoder`, from documents to a saved model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch

from priorlight.enrich.embeddings.encoder import Encoder, encoder_source, load_encoder
from priorlight.enrich.embeddings.static import StaticEncoder
from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.training.encoder.citations import Citation, Scores, Triplets, score, split
from priorlight.training.encoder.documents import Document, Pairs
from priorlight.training.encoder.fit import fit
from priorlight.training.encoder.fresh import first_encoder, narrowed
from priorlight.training.encoder.learners import StaticLearner, TransformerLearner

_SEED = 0


@dataclass(slots=True, frozen=True)
class Plan:
    base: str | None
    """The model to go on from. None is the one in use."""
    teacher: str | None
    """If given, a new static encoder is made, and this model's word vectors are distilled into it."""
    steps: int
    batch: int | None
    held_back: float
    """The share of the citations' applications that are only scored."""


def train_encoder(
    patents: Iterable[Patent],
    glossary: Sequence[Sequence[str]],
    citations: Sequence[Citation],
    plan: Plan,
    output: Path,
) -> dict[str, Scores]:
    """Saves the model, and returns its scores `before` and `after` if any citations were held back.

    `glossary` holds groups of related phrases. They only add words to a new static encoder.
    """
    if output.exists() and not (output / "modules.json").exists() and (output.is_file() or any(output.iterdir())):
        raise InputError(f"{output} holds something other than an encoder. Choose a new or empty folder.")
    torch.manual_seed(_SEED)
    chance = Random(_SEED)
    trained, held = split(citations, plan.held_back, Random(_SEED))
    documents = [document for patent in patents if (document := Document.of(patent, chance)).texts]
    sources: list[Pairs | Triplets] = [Pairs(documents)] if documents or plan.teacher or not trained else []
    if trained:
        sources.append(Triplets(trained))

    if plan.teacher:
        groups = [Document([], list(phrases), []) for phrases in glossary]
        start: Encoder = first_encoder([*documents, *groups], load_encoder(plan.teacher))
    else:
        start = load_encoder(plan.base or encoder_source())
    scores = {"before": score(start, held)} if held else {}
    learner = StaticLearner(start) if isinstance(start, StaticEncoder) else TransformerLearner(start)
    fit(learner, sources, plan.steps, plan.batch or learner.batch, chance)
    encoder = learner.encoder()
    if plan.teacher and isinstance(encoder, StaticEncoder):
        encoder = narrowed(encoder, documents, chance)
    _save(encoder, output)
    return scores | ({"after": score(load_encoder(str(output)), held)} if held else {})


def _save(encoder: Encoder, output: Path) -> None:
    """Replaces the old model only once the new one is whole."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=output.parent) as scratch:
        encoder.save(new := Path(scratch, "new"))
        if output.exists():
            output.rename(Path(scratch, "old"))
        new.rename(output)
