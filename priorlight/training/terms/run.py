"""`priorlight train terms`, from documents to the two model files."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path

import torch
from safetensors.numpy import save

from priorlight.enrich.keywords import rarity
from priorlight.enrich.terms import tagger
from priorlight.enrich.terms.words import Words, rows
from priorlight.errors import InputError, TooLargeError
from priorlight.patent import Patent
from priorlight.training.terms import weak_labels
from priorlight.training.terms.corpus import Corpus, Vocabulary, excerpt, word_features
from priorlight.training.terms.keywords import count_phrases, fit_weights
from priorlight.training.terms.model_labels import Example, examples_among, front_page
from priorlight.training.terms.network import Network

MOST_DOCUMENTS = 20_000  # all are held in memory, in about 4 GB
LEAST_TOKENS = 1000
_WEAK_RATE, _TUNING_RATE = 6e-3, 2e-3
_TUNING_SHARE = 0.08  # of the steps; with more, the few labelled abstracts are learned by heart


def train_terms(documents: Iterable[Patent], steps: int, folder: Path) -> None:
    """Without any of the model-labelled documents, the tagger has only weak labels and the ranking stays as it is."""
    patents = list(islice(documents, MOST_DOCUMENTS + 1))
    if len(patents) > MOST_DOCUMENTS:
        raise TooLargeError(f"Training terms takes at most {MOST_DOCUMENTS:,} documents. Give it a sample of them.")
    folder.mkdir(parents=True, exist_ok=True)
    examples = [example for example in examples_among(patents) if not example.held_out]
    weights = _train_tagger(patents, examples, steps).weights()
    trained = tagger.Tagger.of(weights)
    model = count_phrases(patents, trained, rarity.keyword_model().weights)
    if examples:
        model = replace(model, weights=fit_weights(examples, trained, model))
    (folder / tagger.MODEL).write_bytes(save(weights))
    (folder / rarity.MODEL).write_bytes(save(asdict(model)))


def _train_tagger(patents: Sequence[Patent], examples: Sequence[Example], steps: int) -> Network:
    parts = [excerpt(patent) for patent in patents]
    if (tokens := sum(len(part.labels) for part in parts)) < LEAST_TOKENS:
        raise InputError(f"The documents have {tokens} words, and training terms needs at least {LEAST_TOKENS:,}.")
    corpus = Corpus.joined(parts)
    vocabulary = Vocabulary(corpus)
    allowed = weak_labels.word_labels(vocabulary.token_rows, corpus.labels, len(vocabulary))

    def labelled(example: Example) -> Corpus:
        words = Words(front_page(example.patent))
        weak = weak_labels.narrowed(
            weak_labels.from_drafting(words), allowed[rows(vocabulary.hashes, words.tokens.hashes)]
        )
        return Corpus.of(words, example.tags(words, weak))

    torch.manual_seed(0)
    network = Network(vocabulary, word_features(corpus, vocabulary))
    weak = replace(corpus, labels=weak_labels.narrowed(corpus.labels, allowed[vocabulary.token_rows]))
    network.fit([weak], steps, _WEAK_RATE)
    if examples:
        network.fit(
            [weak, Corpus.joined([labelled(example) for example in examples])],
            round(steps * _TUNING_SHARE),
            _TUNING_RATE,
        )
    return network
